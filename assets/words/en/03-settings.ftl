## Settings

settings = Settings
settings-theme = Theme
settings-master-time = Master’s thinking time
settings-pace = Pace between two computers
settings-online = Online play
settings-flipped = { $on ->
        [yes] { $setting } is on.
       *[no] { $setting } is off.
    }

