### Alles, was QBF sagt, auf Deutsch. Die Übersetzung stammt von einem KI-Modell.
### This translation is model-made.
###
### Wir duzen. Die Farben und die Namen der Computergegner stehen ohne Artikel und werden nicht gebeugt.
### Wem ein Stein gerade zufällt, sagt „gehören“: „Die Wurzel gehört Blau.“
###
### Glossar
### root = Wurzel
### checker = Stein
### square = Feld
### bud = Knospe
### branch = Ast
### twig = Zweig
### tip = Spitze
### parent = Mutterstein
### child = Kind
### grow from = anbauen an (wer zieht), wachsen aus (der Stein)
### claim = erobern, Eroberung
### close = sperren
### open = offen, öffnen
### fill = besetzen
### settle, settled = sichern, gesichert
### guard = schützen
### lit = markiert
### dead end = Sackgasse
### threat = Drohung
### staircase, step = Treppe, Stufe
### waiting move = Wartezug
### poisoned = vergiftet
### mirror, twin, copy = Spiegel, Zwilling, nachahmen
### switch = Wechsel, wechseln
### force a win = den Sieg erzwingen
### game = Partie (das Programm: Spiel)
### opponent = Gegner
### friend (online) = dein Gegenüber
### even match = Ebenbild
### dealt = ausgelost
### move back = Rücknahme
### rematch = Revanche
### hint = Tipp
### rating = Wertung
### record = Notation
### grove = Hain
### review = Auswertung
### analysis = Analyse
### puzzle = Rätsel
### idea = Motiv
### run = Sprint
### streak = Serie
### relay = Relay
### backup = Backup
### the other player = dein Gegenüber
### host = Gastgeber
### challenge = Herausforderung
### stranger = jemand Unbekanntes
### slow game = Fernpartie
### queued move = vorgemerkter Zug, vormerken
### claim the win = den Sieg beanspruchen
### lobby = Lobby

language-name = Deutsch

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } und { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Rot
-blue = Blau
-master = Meister
colour-red = { -red }
    .masculine = roter
colour-blue = { -blue }
    .masculine = blauer
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
move-switch = Wechsel
    .dative = dem Wechsel
move-resign = Aufgabe
    .dative = der Aufgabe

## Settings

theme-felt = Filz
theme-night = Nacht
theme-paper = Papier
toggle-show-owners = Besitz zeigen
toggle-confirm-moves = Züge bestätigen
toggle-sound = Ton
toggle-colour-blind = Formen für Farbenblinde
toggle-reduced-motion = Weniger Bewegung
toggle-coach = Trainer: vor Verlustzügen warnen
toggle-show-settled = Gesicherte Äste zeigen
toggle-mark-root-takers = Stern für Züge, die die Wurzel erobern
toggle-show-closing = Durchkreuzen, was ein Zug sperrt
pace-slow = Langsam
pace-steady = Normal
pace-fast = Schnell
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = Mehr
close = Schließen
cancel = Abbrechen
save = Speichern
back = Zurück
home = Menü

## Keys

key-enter = Enter
key-escape = Esc
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Strg+{ $letter }
    }

## Home

home-tab = Spielen
home-pitch = Lass den Baum wachsen. Erobere die Wurzel. Ein Spiel von Mark Steere.
home-next-theme = Design auf „{ $theme }“ umstellen
home-play = Gegen { $opponent } spielen
home-continue = Weiter gegen { $opponent }
home-challenge = { $opponent } herausfordern
home-set-up = Wähle Brett, Eröffnung und wer beginnt
home-character = { $level ->
        [1] Ganz neu hier. Baut gern an deinen letzten Stein an.
        [2] Eifrig. Erobert zu gern die Wurzel und denkt erst am Ende nach.
        [3] Gelassen. Breitet sich aus und öffnet gern neue Knospen.
        [4] Rastlos. Strebt zum Rand und wacht auf halber Strecke auf.
        [5] Gewitzt. Sperrt gern Knospen und plant früh.
        [6] Solide. Bleibt gern nah an der Wurzel und patzt selten.
        [7] Wachsam. Wägt jeden Zug ab und will hoch hinaus.
       *[8] Lässt nie mehr los, wenn ein Sieg in Sicht ist.
    }
home-stars = { $won } von { $all } Sternen
home-next-star = Gewinne auf { $board }
home-rating-on = { $points } ({ $board })
home-all-stars = Alle drei Sterne geholt
home-lesson = Lernen: { $chapter }
home-lesson-why = { $opponent } gewinnt immer wieder. Diese Lektion hilft.
home-convert = { -master } bezwingen
home-convert-detail = Beginne in einer Gewinnstellung
home-even-detail = Ein Gegner deiner Spielstärke
home-invite = Freunde einladen
home-invite-detail = Ganz ohne Konto
home-other-games = Andere Partien
home-other-games-detail = Hier spielen oder zusehen
home-last-game = Letzte Partie öffnen

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Du bist dran
home-discard = { $solo ->
        [yes] Partie gegen { $game } verwerfen
       *[no] Partie verwerfen: { $game }
    }
home-discard-title = Diese Partie verwerfen?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] Die Partie läuft schon. Sie zählt also als Niederlage und senkt deine Wertung.
       *[no] Du kannst sie nicht zurückholen.
    }

## New game

new-game = Neue Partie
new-game-start = Los
new-game-kind = Spielart
new-game-computer = Computer
new-game-even = Ebenbild
new-game-even-detail = Der Computer spielt so stark wie du. Du solltest also etwa jede zweite Partie gewinnen.
new-game-friend = Zu zweit
new-game-watch = Zusehen
new-game-two-people = Ihr zieht abwechselnd an diesem Bildschirm.
new-game-opponent = Gegner
new-game-first-player = Spieler 1
new-game-second-player = Spieler 2
new-game-first-move = Erster Zug
new-game-you-start = Du beginnst
new-game-opponent-starts = { $opponent } beginnt
new-game-board = Brett
new-game-opening = Eröffnung
new-game-empty = Leeres Brett
new-game-dealt = Ausgelost
new-game-dealt-detail = Die ersten Züge sind vorgegeben, und es ist schwer zu sagen, wer besser steht. In der Revanche spielst du dieselbe Eröffnung mit der anderen Farbe.
new-game-convert = Auf Gewinn
new-game-convert-detail = Du stehst nachweislich auf Gewinn, und { -master } verteidigt. Jede Stellung ist schwerer als die vorige, keine wird gewertet. { $count ->
        [0] Auf diesem Brett hast du noch keine geschafft.
        [one] Auf diesem Brett hast du eine geschafft.
       *[other] Auf diesem Brett hast du { $count } geschafft.
    }
new-game-clock = Uhr: Minuten + Sekunden pro Zug
new-game-no-clock = Ohne
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Deine Wertung
rating-none = Spiel eine Partie gegen den Computer ohne Hilfe zu Ende, dann bekommst du eine Wertung.
rating-recent = { $change } in { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    }
rating-graph = Verlauf deiner Wertung, von { $first } bis { $now }
rating-provisional = { $count ->
        [one] Eine erste Schätzung nach einer Partie.
       *[other] Eine erste Schätzung nach { $count } Partien.
    }
rating-settled = Nach { $count } Partien. Dein Bestwert ist { $best }.

## Record

record = Notation
record-dialog-share = Teilen
record-dialog-copy = Kopieren
record-dialog-save = Datei speichern
record-dialog-picture = Bild speichern
record-dialog-paste = Einfügen
record-dialog-open = Datei öffnen
record-dialog-copy-key = Notation kopieren
record-dialog-paste-key = Notation einfügen
record-dialog-empty = Du kannst eine Notation, einen Link oder eine Datei von Abstract Play einfügen oder öffnen.
record-dialog-pending = Dein Zug auf { $square } fehlt, bis du ihn bestätigst.

## Opening a record, a link or a backup

opening-refused = Das ließ sich nicht lesen
opening-nothing-changed = Deine Partien sind unverändert.
opening-online-copy = Das ist eine Kopie einer deiner Online-Partien, daher gibt es keine Tipps.
opening-choose = { $count ->
        [one] Diese Datei enthält eine Partie
       *[other] Wähle eine von { $count } Partien
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. Diese Partie ließ sich nicht lesen
opening-archive-empty = Dieses Archiv enthält keine Partien.
opening-archive-too-large = Dieses Archiv ist größer als { $megabytes } MB. So viel liest QBF nicht.
opening-page = Seite { $page } von { $pages }
opening-page-back = Vorige Seite
opening-page-on = Nächste Seite
opening-page-far-back = { $count } Partien zurück
opening-page-far-on = { $count } Partien weiter

## Settings

settings = Optionen
settings-theme = Design
settings-master-time = Bedenkzeit für { -master }
settings-pace = Tempo zwischen zwei Computern
settings-online = Online-Spiel
settings-flipped = { $on ->
        [yes] „{ $setting }“ ist an.
       *[no] „{ $setting }“ ist aus.
    }

## Backup

backup = Backup
backup-save = Backup speichern
backup-load = Backup laden
backup-loaded = Das Backup ist geladen. Seine Partien findest du auf der Startseite.
backup-too-large = Dieses Backup ist größer als { $megabytes } MB. So viel liest QBF nicht.
backup-damaged = Dieses Backup ist beschädigt oder unvollständig.
backup-newer = Dieses Backup stammt aus einer neueren QBF-Version.
backup-part-unknown = Ein Teil dieses Backups ist beschädigt oder stammt aus einer neueren QBF-Version.
backup-no-room-title = Kein Platz für dieses Backup
backup-no-room = Es braucht etwa { $needed } kB, und dieser Browser hat noch { $free } kB frei. Lösche ein paar Partien oder Analysen, oder lade es in der Desktop-Version.
backup-deleted-title = Bevor das Backup lädt
backup-deleted = { $count ->
        [one] Eine Partie oder Analyse wurde auf einem der beiden Geräte gelöscht. Willst du sie hier haben?
       *[other] { $count } Partien oder Analysen wurden auf einem der beiden Geräte gelöscht. Willst du sie hier haben?
    }
backup-keep-deleted = { $count ->
        [one] Behalten
       *[other] Alle behalten
    }
backup-leave-deleted = { $count ->
        [one] Löschen
       *[other] Alle löschen
    }
backup-what = Speichere Partien, Fortschritt und Optionen in einer Datei und lade sie auf jedem Gerät.
backup-adds = Das Laden ergänzt, was schon hier ist. Wurde eine Partie auf einem der Geräte gelöscht, entscheidest du, ob sie zurückkommt.
backup-is-private = Gib die Datei nicht weiter: Wer sie hat, kann deine Online-Partien spielen.
backup-forgets-on-closing = Speichere ein Backup, bevor du gehst. Dieser Browser löscht beim Schließen, was QBF gespeichert hat.
backup-forgets-after-a-week = Speichere ab und zu ein Backup. Nach sieben Tagen ohne Besuch löscht dieser Browser, was QBF gespeichert hat.

## When saving fails

saving-stopped = Es wird nicht gespeichert.
saving-strip = Nicht gespeichert. Warum?
saving-strip-forgets = Der Browser vergisst Partien
saving-strip-may-forget = Partien können verloren gehen
saving-nearly-full = Der Speicher ist fast voll
saving-advice-nearly-full = Noch wird alles gespeichert, aber dieser Browser hat kaum mehr Platz. Speichere ein Backup und lösche dann ein paar Analysen oder Partien aus deinem Hain. Deine Ergebnisse zählen weiter.
saving-title = Es wird nicht gespeichert
saving-title-again = Es wird wieder gespeichert
saving-all-saved = Alles ist gespeichert.
saving-set-aside = Beiseitelegen
saving-advice-damage = Leg die beschädigten Daten beiseite, dann wird wieder gespeichert. Sie bleiben unter anderem Namen erhalten, und was lesbar war, bleibt im Spiel.
saving-advice-retry = Du kannst weiterspielen. QBF versucht es weiter und speichert alles, sobald es geht.
saving-advice-backup = Du kannst weiterspielen. Speichere ein Backup, bevor du gehst, damit Partien und Fortschritt erhalten bleiben.

## Rules

rules = Regeln
rules-title = So wird gespielt
rules-goal-heading = Das Ziel
rules-goal = Ihr lasst zu zweit einen Baum aus Steinen wachsen. Gehört seine Wurzel am Ende dir, gewinnst du. Ein Remis gibt es nicht.
rules-growing-heading = Der Baum wächst
rules-growing =
    { -red } beginnt und setzt die Wurzel, einen Stapel aus zwei Steinen, auf ein beliebiges Feld. Dann setzt ihr abwechselnd je einen Stein der eigenen Farbe auf eine Knospe. Passen darf niemand.

    Eine Knospe ist ein leeres Feld mit genau einem Stein direkt darüber, darunter oder daneben, gleich welcher Farbe. An diesen Stein baust du an: Dein neuer Stein wächst aus ihm.
rules-claiming-heading = Erobern
rules-claiming =
    Bau an einen gegnerischen Stein an, um ihn zu erobern. Die Eroberung kann zur Wurzel hin weiterlaufen. Die Scheibe im schwarzen Ring zeigt, wem ein Stein gerade gehört.

    Geh von den Spitzen aus nach innen vor. Ein roter Stein gehört { -red }. Wächst aus ihm aber auch nur ein Stein, der { -blue } gehört, dann gehört auch er { -blue }. Für blaue Steine gilt dasselbe umgekehrt. Um einen Stein deiner Farbe zurückzuerobern, brauchst du also alle, die aus ihm wachsen.
rules-switch-heading = Der Wechsel
rules-switch = Statt den ersten Stein zu setzen, darf { -blue } die Farbe wechseln und mit { -red } weiterspielen. Wer die Wurzel gesetzt hat, spielt dann { -blue } und ist am Zug. Wähle also keine starke Wurzel, sondern eine, die schwer einzuschätzen ist.
rules-settled-heading = Gesicherte Steine
rules-settled =
    Ein gesicherter Stein kann nie mehr erobert werden. Gesichert ist ein Stein, wenn keine Knospe an ihn grenzt und alle Steine, die aus ihm wachsen, gesichert sind.

    Ein roter Stein ist auch gesichert, sobald einer, der aus ihm wächst, für { -blue } gesichert ist, und ein blauer, sobald einer für { -red } gesichert ist.
rules-end-heading = Das Ende
rules-end = Die Partie endet, wenn keine Knospe mehr übrig ist, oder schon früher, sobald die Wurzel gesichert ist.
rules-credit = QBF ist ein Spiel von Mark Steere. Unter „Info“ findest du einen Link zu seinen Originalregeln.

## Keys

keys = Tasten
keys-row = { $keys }: { $action }
keys-moving =
    Mit den Pfeiltasten bewegst du dich auf dem Brett, mit Tab zwischen den Schaltflächen. Enter setzt einen Stein oder löst eine Schaltfläche aus, Esc bricht ab. { $apple ->
        [yes] Ctrl+Cmd+F schaltet auf Vollbild.
       *[no] F11 schaltet auf Vollbild.
    }

## About

about = Info
about-title = Über QBF
about-designer = Mark Steere hat QBF (Quantified Boolean Formula) im November 2026 erfunden, zusammen mit Claude, einem KI-Modell von Anthropic. Alle dürfen es programmieren, solange sie Namen und Regeln beibehalten und ihn als Autor nennen.
about-name = Liest man rote Steine als UND und blaue als ODER, ist der Baum eine boolesche Formel, die wahr ist, wenn die Wurzel { -red } gehört.
about-edition = Diese Ausgabe, Version { $version }, stammt von den QBF-Mitwirkenden und steht unter der MIT-Lizenz. Ihr Code und die Grafiken und Klänge, die er erzeugt, sind mit generativer KI entstanden. Sie baut auf Bevy und egui auf.
about-fonts = Die Schriften sind Inter, Fraunces und Literata von ihren jeweiligen Project Authors sowie Noto Sans CJK von Adobe, alle unter der SIL Open Font License. Die Symbole sind Lucide von den Lucide Contributors, unter der ISC-Lizenz.
about-site = Mark Steeres Spiele: marksteeregames.com
about-rule-sheet = Seine Originalregeln für QBF (PDF)

## The board

confirm-move = { $square } bestätigen
board-branches = { $count ->
        [one] Der Ast der Wurzel
       *[other] Die Äste der Wurzel
    }
board-branch = { $settled ->
        [yes] Der Ast bei { $square } gehört { $owner } und ist gesichert
       *[no] Der Ast bei { $square } gehört { $owner }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] Die Wurzel gehört { $owner }. { $owner } hat sie über ihr Kind { $child } erobert.
       *[no] { $square } gehört { $owner }. { $owner } hat den Stein über sein Kind { $child } erobert.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] Die Wurzel gehört { $owner }, denn das gilt auch für ihr einziges Kind, { $children }.
           *[other] Die Wurzel gehört { $owner }, denn das gilt auch für all ihre Kinder: { $children }.
        }
       *[no] { $count ->
            [1] { $square } gehört { $owner }, denn das gilt auch für sein einziges Kind, { $children }.
           *[other] { $square } gehört { $owner }, denn das gilt auch für all seine Kinder: { $children }.
        }
    }
board-childless = { $root ->
        [yes] Die Wurzel gehört { $owner }, weil nichts aus ihr wächst.
       *[no] { $square } gehört { $owner }, weil nichts daraus wächst.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Brett
board-square-owned = { FORM($colour, "masculine") } Stein, gehört jetzt { $owner }
board-square-checker = { FORM($colour, "masculine") } Stein
board-square-open = offen
board-square-empty = leer
board-square-lit = { $contents }, markiert

## The board from the keyboard

board-cursor-show = Zum Brett
board-cursor-left = Auf dem Brett nach links
board-cursor-right = Auf dem Brett nach rechts
board-cursor-up = Auf dem Brett nach oben
board-cursor-down = Auf dem Brett nach unten
board-choose = { $square } wählen
board-back-out = Brett verlassen

## The tree view

tree-view = Baumansicht
tree-view-close = Baumansicht schließen
tree-view-legend = Rot ist UND, Blau ist ODER. W (wahr) gehört Rot, F (falsch) gehört Blau.
tree-view-no-root = Setz die Wurzel, dann wächst der Baum.
tree-view-no-owners = Schalte „Besitz zeigen“ ein, um den Baum zu sehen.
tree-view-and = UND
tree-view-or = ODER
tree-view-true = wahr
tree-view-false = falsch
tree-view-gate = { $square }: { $operator }, gehört jetzt { $owner }

## A game's tree

finale-show-position = Stellung zeigen
finale-show-tree = Baum der Partie zeigen

## The grove

grove-tab = Du
grove-title = Dein Hain
grove-motto = Jede beendete Partie als der Baum, der in ihr gewachsen ist.
grove-empty = Hier wächst dein erster Baum
grove-empty-detail = Spiel eine Partie zu Ende, um ihn zu pflanzen. Jede beendete Partie bleibt erhalten.
grove-play = Gegen { $opponent } spielen
grove-count = { $count ->
        [one] Eine Partie und der Baum, der in ihr gewachsen ist.
       *[other] { $count } Partien, jede mit ihrem Baum.
    }
grove-count-of = { $count } von { $all }
grove-newer = Neuere Partien
grove-older = Ältere Partien
grove-won = Gewonnen
grove-lost = Verloren
grove-day = { $days ->
        [0] heute
        [1] gestern
       *[other] vor { $days } Tagen
    }
grove-counts = zählt
grove-helped = mit Hilfe
grove-earlier = von früher
grove-repeated = Kopie, zählt einmal
grove-online = online
grove-number = Partie{"\u00a0"}{ $number }
grove-record = Deine Bilanz je Gegner
grove-tally = { $won } gewonnen, { $lost } verloren
grove-no-score = Noch kein Ergebnis
grove-next = Als Nächstes
grove-what-counts = Eine Partie zählt, wenn du sie ohne Tipp, ohne Rücknahme, ohne vorzeitige Auswertung und ohne Änderung der Spieler spielst.
grove-earlier-games = { $count ->
        [one] Zu deiner Bilanz zählt auch eine frühere Partie.
       *[other] Zu deiner Bilanz zählen auch { $count } frühere Partien.
    }

grove-filter = Filter
grove-filter-title = Welche Partien?
grove-filter-opponent = Gegner
grove-filter-board = Brett
grove-filter-result = Ergebnis
grove-filter-any = Alle
grove-filter-online = Online
grove-filter-here = Zu zweit
grove-filter-watched = Zugesehen
grove-filter-show = Anzeigen
grove-filter-clear = Alle anzeigen
grove-none-match = Keine deiner Partien passt dazu.
grove-select = Auswählen
grove-select-all = Alle wählen
grove-select-none = Keine wählen
grove-select-done = Fertig
grove-selected = { $count ->
        [0] Wähle Partien zum Speichern oder Löschen.
        [one] Eine Partie ist ausgewählt.
       *[other] { $count } Partien sind ausgewählt.
    }
grove-save = Speichern
grove-too-many-to-save = Diese Partien ergeben mehr als { $megabytes } MB. So viel liest QBF nicht. Speichere weniger auf einmal.
grove-delete = Löschen
grove-delete-title = { $count ->
        [one] Diese Partie löschen?
       *[other] Diese { $count } Partien löschen?
    }
grove-delete-text = { $count ->
        [one] Ihre Züge und ihr Baum gehen verloren. Das Ergebnis zählt weiter.
       *[other] Ihre Züge und Bäume gehen verloren. Die Ergebnisse zählen weiter.
    }
grove-deleted = { $count ->
        [one] Die Partie ist gelöscht.
       *[other] { $count } Partien sind gelöscht.
    }

tree-truth = { $red ->
        [yes] W
       *[no] F
    }

## A game

game-seat-to-move = { $colour }, am Zug
game-seat-won = { $colour }, gewonnen
game-clock = Uhr von { $colour }: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Du bist dran
       *[no] { $colour } am Zug
    }
game-call-newcomer = { $you ->
        [yes] Dein Zug: Wähle eine Knospe
       *[no] { $colour } am Zug: Wähle eine Knospe
    }
game-call-root = { $you ->
        [yes] Setz die Wurzel, wohin du willst
       *[no] { $colour }, setz die Wurzel, wohin du willst
    }
game-call-switch = Wechseln oder bei { -blue } bleiben?
game-thinking = { $name } denkt nach …
game-paused = Pause, { $colour } ist am Zug
game-pending = Auf { $square } setzen?
game-pending-root = Die Wurzel auf { $square } setzen?
game-pending-claim = { $owner } würde die Wurzel erobern.
game-pending-no-claim = Die Wurzel bliebe bei { $owner }.

## A game: what has happened

game-aim = Du gewinnst, wenn die Wurzel am Ende dir gehört.
game-placed-root = { $you ->
        [yes] Du hast die Wurzel auf { $square } gesetzt.
       *[no] { $name } hat die Wurzel auf { $square } gesetzt.
    }
game-switched = { $you ->
        [yes] Du hast zu { -red } gewechselt.
       *[no] { $name } hat zu { -red } gewechselt.
    }
game-is-blue-now = { $you ->
        [yes] Du spielst jetzt { -blue }.
       *[no] { $name } spielt jetzt { -blue }.
    }
game-played = { $you ->
        [yes] Du hast { $square } gespielt.
       *[no] { $name } hat { $square } gespielt.
    }
game-claimed-root = { $you ->
        [yes] Du hast mit { $square } die Wurzel erobert.
       *[no] { $name } hat mit { $square } die Wurzel erobert.
    }
game-root-through = Die Wurzel gehört { $owner }, dank { $branches }.
game-claim-one = { $count ->
        [one] Erobere diesen Ast, dann gehört sie dir.
       *[other] Erobere einen davon, dann gehört sie dir.
    }
game-claim-one-or-grow = { $count ->
        [one] Erobere diesen Ast oder beginne einen neuen.
       *[other] Erobere einen davon oder beginne einen neuen Ast.
    }
game-claim-all = { $count ->
        [one] Erobere diesen Ast, dann gehört sie dir.
        [2] Erobere beide, dann gehört sie dir.
       *[other] Erobere alle, dann gehört sie dir.
    }

## A game: tips for a newcomer

game-tip-root = Aus ihr wächst ein Baum aus Steinen. Du gewinnst, wenn die Wurzel am Ende dir gehört.
game-tip-switch = Wer beginnt, ist im Vorteil. Darum darfst du dieses eine Mal die rote Wurzel übernehmen, statt zu ziehen.
game-tip-claim = { $name } hat { $child } an { $parent } angebaut und den Stein so erobert: Sieh dir seinen Ring an. Das kannst du auch. Bau an einen gegnerischen Stein an.
game-tip-buds = Eine Knospe ist ein grünes Feld neben genau einem Stein. Eine Eroberung kann von Stein zu Stein weiterlaufen, bis zur Wurzel.
game-tip-bands = Das Band eines Astes zeigt, wem er gehört. Äste mit dickem Rand entscheiden über die Wurzel. Bau an der Spitze an, um einen zu erobern.
game-tip-closed = Auf { $square } kann niemand mehr setzen, weil das Feld an mehr als einen Stein grenzt. Versuch, ein Feld zu sperren, das dein Gegner braucht.
game-tip-settled = Ein Ast, der nicht mehr zu erobern ist, ist gesichert. { -blue } gewinnt mit einem gesicherten Ast der Wurzel. { -red } braucht alle.
game-first-switch = { $name } will deine Wurzel
game-first-switch-why = Wer beginnt, ist im Vorteil. Darum darf die andere Seite ein einziges Mal die Farbe wechseln, statt zu ziehen.
game-first-switch-what = { $name } mag deine Wurzel und wechselt zu { -red }. Du spielst jetzt { -blue } und bist dran. Bau an die Wurzel an, um sie zu erobern.
game-first-switch-answer = Mit { -blue } weiterspielen

## A game: tools

game-switch = Zu { -red } wechseln
game-stay = Bei { -blue } bleiben
game-undo = Zurück
game-hint-because = Tipp: { $why }
game-redo = Vor
game-hint = Tipp
game-resign = Aufgeben
game-review = Auswerten
game-pause = Pause
game-resume = Weiter
game-step = Schritt
game-pace = Tempo: { $pace }
game-players = Spieler
game-change-player = Ändern, wer { $colour } spielt
game-who-plays = Wer spielt { $colour }?
game-person = Ein Mensch

game-undo-question = Zug zurücknehmen?
game-hint-question = Einen Tipp holen?
game-review-question = Vor dem Ende auswerten?
game-players-question = Spieler ändern?
game-stops-counting = Du kannst danach weiterspielen, aber die Partie zählt dann nicht mehr für Sterne und Wertung.
game-resign-question = Diese Partie aufgeben?
game-resign-warning = { $name } gewinnt dann.

## A game: hints and the coach

game-hint-coming = { -master } sucht einen Tipp …
game-hint-switch = Tipp: Wechsle zu { -red }.
game-hint-stay = Tipp: Bleib bei { -blue }.
game-hint-root = Tipp: Spiel { $square }. Ein Wechsel des Gegners ist dabei eingerechnet.
game-hint-play = Tipp: Spiel { $square }.
game-hint-wins = Das gewinnt nachweislich.
game-hint-loses = Gegen perfektes Spiel verlierst du, aber so wehrst du dich am besten.
game-coach-threw-away = { $switch ->
        [yes] Der Wechsel verschenkt den Sieg
       *[no] { $square } verschenkt den Sieg
    }
game-coach-had-a-win = Jetzt kann der Computer den Sieg erzwingen.
game-coach-refutes = Jetzt kann der Computer den Sieg erzwingen, beginnend mit { $reply }.
game-coach-loses = { $square } verliert sofort
game-coach-other-moves = Mit einem anderen Zug geht es noch weiter.
game-coach-cost = Nach einer Rücknahme zählt die Partie nicht für Sterne und Wertung.
game-take-back = Zurücknehmen
game-play-on = Weiterspielen

## A game: looking back

game-look-back = Rückblick
game-look-at = { $played } ansehen
game-switched-root = { $square }*
game-first-move = Anfang der Partie
game-previous-move = Voriger Zug
game-next-move = Nächster Zug
game-latest-move = Zurück zur Partie
game-looking-back = { $number ->
        [0] Rückblick auf den Anfang
       *[other] Rückblick auf Zug { $number } von { $total }
    }
game-return-to-move = Du bist dran. Geh zurück zur Partie, um zu ziehen.
game-nothing-changes = Der Rückblick ändert nichts an der Partie.

## A game: the end

game-resigned = { $you ->
        [yes] Du hast aufgegeben.
       *[no] { $name } hat aufgegeben.
    }
game-out-of-time = { $you ->
        [yes] Deine Zeit ist abgelaufen.
       *[no] { $name } hat die Zeit überschritten.
    }
game-one-settled = { $you ->
        [yes] Dein Ast bei { $square } ist gesichert, also gehört die Wurzel endgültig dir.
       *[no] Der Ast bei { $square } ist für { $colour } gesichert, also gehört die Wurzel endgültig { $colour }.
    }
game-all-settled = { $you ->
        [yes] Alle Äste sind für dich gesichert, und damit auch die Wurzel.
       *[no] Alle Äste sind für { $colour } gesichert, und damit auch die Wurzel.
    }
game-no-buds = { $you ->
        [yes] Keine Knospe ist mehr übrig, und die Wurzel gehört dir.
       *[no] Keine Knospe ist mehr übrig, und die Wurzel gehört { $colour }.
    }
game-was-helped = Für Sterne und Wertung zählen nur Partien, die du von Anfang an und ohne Hilfe spielst.
game-new-star = Ein neuer Stern!
game-last-star = Alle drei Sterne!
game-first-rating = Deine erste Wertung
game-first-rating-line = Deine erste Wertung ist { $points }
game-tree-tap = Tippe auf den Baum, um das Brett zu sehen.
game-rating-change = Wertung { $change }
game-rating-line = Wertung { $points } ({ $change })
game-play-next = Gegen { $name } auf { $board }
game-play-even-again = Noch einmal gegen Ebenbild
game-next-position = Nächste Stellung
game-same-position = Ohne Hilfe versuchen
game-turning-point = Zum Wendepunkt
game-rematch = Revanche
game-share = Teilen
game-share-title = Diese Partie teilen
game-share-picture = Ein Bild
game-share-picture-detail = Der Baum dieser Partie
game-share-moves = Die Züge
game-share-moves-detail = Als Text, der die Partie in QBF öffnet

## A game that begins a few moves in

game-dealt = Die ersten Züge wurden für euch beide ausgelost, damit es fair losgeht. Einen Wechsel gibt es nicht.
game-convert-help = Du kannst danach weiterspielen, aber nur ein Sieg ohne Hilfe führt zur nächsten Stellung.
game-convert = Von hier aus kannst du gewinnen, was { -master } auch tut. Finde den Weg.

## A game with a friend elsewhere

game-waiting-for = Warten auf { $name }
game-waiting-to-be-joined = Warten, bis jemand beitritt
game-waiting-for-seat = Warten, bis du deinen Platz bekommst
game-watching = Du siehst zu, { $colour } ist am Zug
game-nobody-joined = Noch ist niemand beigetreten.
game-move-waiting = Dein Zug wartet.
game-move-kept = Er wird gesendet, sobald es geht.
game-move-sent = Dein Zug wurde gesendet.
game-move-seen = Dein Zug wurde gesehen.
game-not-sent = Das ist noch nicht gesendet.
game-friend-asks-back = { $name } bittet um eine Rücknahme
game-asked-back = Du hast um eine Rücknahme gebeten.
game-allowed-back = Du hast eine Rücknahme erlaubt.
game-refused-back = { $name } hat die Rücknahme abgelehnt.
game-friend-resigning = { $name } hat aufgegeben. Mach irgendeinen Zug, um zu gewinnen.
game-friend-here = { $name } ist da.
game-friend-away = { $name } ist wohl gerade weg.
game-friend-left = { $name } ist gegangen.
game-overdue = Deine Zeit ist abgelaufen. Die Partie endet, sobald ein Relay bestätigt, dass du auf keinem anderen Gerät gezogen hast.
game-late = Deine Zeit ist um. { $name } kann den Sieg beanspruchen, also zieh jetzt.
game-friend-late = { $name } hat die Zeit überschritten.
game-friend-just-late = { $name } hat die Zeit überschritten. In ein paar Minuten kannst du den Sieg beanspruchen, wenn ein Relay das bestätigt.
game-first-move-soon = Mach deinen ersten Zug innerhalb einer Minute, sonst wird die Partie abgesagt.
game-may-leave = Du kannst QBF schließen. Die Partie beginnt, sobald der Gastgeber wieder da ist.
game-end-not-sent = Dein Gegenüber erfährt es, sobald ein Relay erreichbar ist.
game-called-off = Die Partie wurde abgesagt
game-called-off-by = { $name } hat sie abgesagt, also gewinnt niemand.
game-called-off-by-you = Du hast sie abgesagt, also gewinnt niemand.
game-invitation-withdrawn = Der Gastgeber hat diese Einladung zurückgezogen.
game-no-result = Niemand gewinnt.
game-offered-rematch = Du hast eine Revanche angeboten.
game-friend-offers-rematch = { $name } bietet eine Revanche an.
game-greeted = { $name }: „{ $greeting }“

game-move-back = Rücknahme
game-allow = Erlauben
game-refuse = Ablehnen
game-try-again = Noch einmal
game-send-by-hand = Selbst senden
game-win-on-time = Auf Zeit gewinnen
game-invitation = Einladung
game-show-invitation = Einladung zeigen
game-call-off = Absagen
game-call-off-question = Diese Partie absagen?
game-call-off-warning = Niemand gewinnt oder verliert, und die Einladung wird ungültig.
game-free-seat = Platz freigeben
game-free-seat-question = Den Platz neu vergeben?
game-free-seat-warning = Wer ihn jetzt hat, sieht nur noch zu. Wer deiner Einladung als Nächstes folgt, spielt.
game-invite-anew = Freunde einladen
game-greet = Grüßen
game-greet-title = Einen Gruß senden
game-offer-rematch = Revanche anbieten
game-rematch-offered = Revanche angeboten
game-accept-rematch = Revanche annehmen

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Wähle jetzt eine Knospe, um deinen nächsten Zug vorzumerken.
game-pending-queue = { $square } als nächsten Zug vormerken?
game-pending-queue-detail = Er wird gespielt, sobald du dran bist.
game-queued = Dein nächster Zug, { $square }, ist vorgemerkt, solange QBF offen bleibt.
game-queued-played = { $name } hat { $theirs } gespielt, dann folgte dein vorgemerkter Zug { $square }.
game-queued-illegal = Dein vorgemerkter Zug { $square } entfällt, denn das Feld ist nicht mehr offen.
game-queued-overtaken = Dein vorgemerkter Zug { $square } entfällt, also wähle neu.
game-cancel-queued = { $square } verwerfen
board-square-queued = offen, dein vorgemerkter Zug

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Du führst { $won }:{ $lost }.
game-score-level = Es steht { $won }:{ $lost }.
game-score-behind = { $name } führt { $lost }:{ $won }.
game-seat-wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }

## Players and saving

player-computer = { $level ->
        [1] Keimling
        [2] Spross
        [3] Bäumchen
        [4] Birke
        [5] Ahorn
        [6] Eiche
        [7] Sequoia
       *[8] { -master }
    }
player-even = Ebenbild
player-you = { $object ->
        [yes] dich
       *[no] Du
    }
player-friend = { $object ->
        [yes] dein Gegenüber
       *[no] Dein Gegenüber
    }
player-numbered = Spieler { $number }
players-in-turn = { $first }, dann { $second }
players-versus = { $first } gegen { $second }
result-beat = { $you ->
        [yes] Du hast { $loser } besiegt
       *[no] { $winner } hat { $loser } besiegt
    }
result-by-resignation = durch Aufgabe
result-on-time = auf Zeit

## Online play

## Why something has not been sent

unsent-sending = Wird gesendet …
unsent-not-seated = Der Gastgeber hat deinen Beitritt noch nicht gesehen.
unsent-device-clock = Prüfe Datum und Uhrzeit dieses Geräts: Laut einem Relay stimmen sie nicht.
unsent-connecting = Verbinden …
unsent-refused = Ein Relay hat ohne Begründung abgelehnt.
unsent-refused-because = Ein Relay hat abgelehnt: „{ $words }“
unsent-unreachable = Kein Relay ist erreichbar.
unsent-needs-newer = Aktualisiere QBF, um weiterzuspielen. Dein Gegenüber hat eine neuere Version, die diese hier nicht versteht.

## Why something cannot be done now

refusal-unknown-game = Diese Partie ist nicht mehr auf diesem Gerät.
refusal-watching = Bei dieser Partie siehst du nur zu.
refusal-not-your-turn = Du bist nicht am Zug.
refusal-not-over = Die Partie ist noch nicht vorbei.
refusal-repeated = Das hast du schon getan.
refusal-no-move-back = Du hast keinen Zug zum Zurücknehmen, oder die { $limit } Rücknahmen dieser Partie sind verbraucht.
refusal-not-asked = Niemand bittet um eine Rücknahme.
refusal-time-left = Dein Gegenüber hat noch Zeit.
refusal-time-gone = Deine Zeit ist abgelaufen.
refusal-unconfirmed = Warte, bis ein Relay bestätigt, dass dein Gegenüber nicht gezogen hat.
refusal-late = Deine Zeit ist um. Du kannst noch ziehen, sobald ein Relay bestätigt, dass der Sieg nicht beansprucht wurde.
refusal-begun = Dafür ist es zu spät: Die Partie hat begonnen.
refusal-left = Eine Revanche geht nicht mehr, weil jemand von euch gegangen ist.

## Greetings

greeting-hello = Hallo!
greeting-good-luck = Viel Glück!
greeting-nice-move = Schöner Zug!
greeting-back-later = Bis später.
greeting-good-game = Gut gespielt!
greeting-thanks = Danke!

## What is wrong with an invitation or a relay's address

invitation-missing = Das ist keine Einladung.
invitation-damaged = Lass dir die Einladung noch einmal schicken und kopiere sie ganz. Diese ist unvollständig oder beschädigt.
invitation-newer = Aktualisiere QBF, um beizutreten. Diese Einladung stammt aus einer neueren Version.
invitation-bad-relay = Diese Einladung nennt ein Relay, das sich nicht nutzen lässt. { $cause }
relay-malformed = „{ $text }“ ist keine Relay-Adresse. So sieht eine aus: wss://relay.example.org.
relay-unencrypted = „{ $text }“ ist nicht verschlüsselt. Nimm wss:// für jedes Relay, das nicht auf diesem Gerät läuft.
relay-too-long = Eine Relay-Adresse darf höchstens { $limit } Zeichen lang sein.
relay-count = Eine Partie braucht 1 bis { $limit } Relays.

## Play a friend

online-play-a-friend = Freunde einladen
online-invite-or-paste = Lade jemanden ein, egal wo, oder füge eine Einladung ein, die du bekommen hast.
online-board = Brett
online-first-move = Erster Zug
online-you-start = Du beginnst
online-friend-starts = Dein Gast beginnt
online-add-name = Namen angeben
online-name = Name: { $name }
online-name-prompt = Dein Name, wenn du magst
online-relays = Relays
online-privacy = Die Züge sind verschlüsselt. Die Relays, die sie weiterleiten, sehen deine IP-Adresse und wann du spielst.
online-invite = Einladen
online-paste = Einfügen
online-no-key = Bitte versuch es noch einmal. Dieses Gerät konnte keinen geheimen Schlüssel für die Partie erzeugen ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minuten pro Person, { $least } bis { $most }
pace-increment = Bonussekunden pro Zug, { $least } bis { $most }
pace-less = Weniger
pace-more = Mehr
pace-or-days = Oder eine Fernpartie, mit einer Frist pro Zug
pace-days = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }

## Sending an invitation

online-invite-a-friend = Freunde einladen
online-invite-to-watch = Zum Zusehen einladen
online-share = Teilen
online-copy-link = Link kopieren
online-copy-text = Text kopieren
online-qr-code = Die Einladung als QR-Code
online-send-the-link = Schick den Link oder lass den Code mit dem Handy scannen.
online-send-the-text = Schick den Text. Dein Gegenüber kann ihn in QBF einfügen.
online-first-to-join-plays = Wer zuerst beitritt, spielt. Alle anderen können zusehen.
online-anyone-can-watch = Wer die Einladung hat, kann zusehen.
online-keeps-trying = QBF versucht es weiter.
online-notify = Melden, wenn ich dran bin
online-done = Fertig
online-letter = Spiel QBF mit mir! Kopiere diese Nachricht und wähle im Spiel „Freunde einladen“, dann „Einfügen“. { $invitation }

## Accepting one

online-invited = Du bist zu einer Partie eingeladen
online-untimed = Ohne Uhr
online-dealt = Ausgeloste Eröffnung
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move = { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
online-the-game-in-brief = Ihr baut abwechselnd an einem Baum aus Steinen. Erobere seine Wurzel, um zu gewinnen.
online-its-relays = Diese Partie nutzt { $relays }.
online-join = Beitreten
online-watch = Zusehen

## An online game's card

online-card-invitation = Deine Einladung
online-card-numbered = { $title } ({ $number })
online-card-online = online
online-card-remove = „{ $title }“ entfernen
online-badge-watching = Du siehst zu
online-badge-called-off = Abgesagt
online-badge-unsent = Ungesendet
online-badge-rematch = Revanche?
online-badge-won = Gewonnen
online-badge-lost = Verloren
online-badge-your-move = Du bist dran
online-badge-move-back = Rücknahme?
online-badge-claim = Sieg holen
online-badge-waiting = Wartet
online-remove-question = Diese Online-Partie entfernen?
online-remove-watched = Öffne ihre Einladung, wenn du wieder zusehen willst.
online-remove-invitation = Die Einladung wird ungültig. Wer sie öffnet, erfährt das.
online-remove-called-off = Sie wurde abgesagt, es geht also nichts verloren.
online-remove-unbegun = Damit sagst du die Partie ab, und dein Gegenüber erfährt es.
online-remove-unfinished = Damit gibst du auf, und dein Gegenüber gewinnt.
online-remove-finished = Sie bleibt in deinem Hain, aber eine Revanche geht dann nicht mehr.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days ->
        [one] Noch { $days } Tag
       *[other] Noch { $days } Tage
    }
countdown-hours = Noch { $hours } Std.
countdown-minutes = Noch { $minutes } Min.
countdown-over = Zeit ist um

## While a clock runs

online-strip-your-move = Dein Zug online: { $time }
online-strip-their-move = In deiner Online-Partie läuft die Uhr
online-may-sleep = Lass den Bildschirm nicht ausgehen.

## Going on with a game on another device

online-continue-elsewhere = Auf anderem Gerät fortsetzen
online-private = Gib das nicht weiter. Wer es hat, kann an deiner Stelle spielen.
online-private-how = Öffne es auf deinem anderen Gerät oder im anderen Browser. Dann kannst du auf beiden spielen.
online-private-letter = Mein Platz in einer Partie QBF. Zum Übernehmen „Freunde einladen“ wählen, dann „Einfügen“. { $invitation }
online-forget = Nur hier entfernen
online-forget-question = Die Partie nur hier entfernen?
online-forget-warning = Die Partie geht weiter. Öffne sie erst auf deinem anderen Gerät, sonst verlierst du deinen Platz.
online-continue-here = Deine Partie hier fortsetzen?
online-continue-explained = Dieser Link enthält deinen Platz in einer Online-Partie. Die Züge kommen gleich an.
online-continue = Fortsetzen

## Relays

relays-title = Online-Spiel
relays-explained = Online-Partien laufen über Relays: öffentliche Server, die andere betreiben. Deine Einladungen nutzen diese:
relays-set-by = Diese Liste kommt aus { $option } und lässt sich hier nicht ändern.
relays-change = Ändern
relays-prompt = Relays, durch Leerzeichen getrennt
relays-unchanged = Die Liste ist unverändert.
relays-use-usual = Standard nutzen
relays-use-usual-question = Zurück zu den Standard-Relays?
relays-use-usual-warning = Deine eigene Liste geht verloren. Begonnene Partien behalten ihre Relays.

## News of the game on the screen

news-seat-taken = Jemand war schneller, daher siehst du zu. Vor dem ersten Zug kann dein Gegenüber „Mehr“ und „Platz freigeben“ wählen.
news-unseated = Dein Gegenüber hat den Platz für jemand anderen freigegeben, daher siehst du zu.
news-taken-back = Die Partie ist zu einem früheren Zug zurückgekehrt.
news-resumed = Eben ist ein rechtzeitig gespielter Zug angekommen. Die Partie geht also weiter.
news-rematch-began = Die Revanche läuft. Wer letztes Mal nicht begonnen hat, beginnt jetzt.

## Notifications

call-your-move = Dein Zug gegen { $friend }
call-ready = { $friend } ist bereit
call-move-back = { $friend } bittet um eine Rücknahme
call-called-off = Deine Partie gegen { $friend } wurde abgesagt
call-rematch = { $friend } bietet eine Revanche an

## Find an opponent

lobby-find = Gegner finden
lobby-find-detail = Live oder Fernpartie
lobby-who-sees-what = Du spielst unter einem Fantasienamen gegen jemand Unbekanntes. Alle können zusehen. Die Relays, öffentliche Server, die die Partie übertragen, sehen deine IP-Adresse. Dein Gegner sieht sie nicht.
lobby-unrated = Diese Partien werden nicht gewertet.
lobby-your-relays = Genutzt werden nur deine eigenen Relays: { $relays }.
lobby-replaces = Das ersetzt deine offene Herausforderung: { $terms }.
lobby-find-a-game = Partie suchen
lobby-browse = Stöbern

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Gegner wird gesucht …
lobby-asking = Anfrage an { $name } …
lobby-listed = Deine Herausforderung steht
lobby-stuck = Die Lobby ist nicht erreichbar
lobby-fell-through = Die letzte Partie kam nicht zustande.
lobby-your-alias = Andere sehen dich als { $name }.
lobby-waits-in-view = Lass QBF im Vordergrund, dann erfährst du, wenn jemand kommt.
lobby-waits-for-days = { $days ->
        [one] Du kannst QBF schließen. Sieh innerhalb eines Tages nach, wer angenommen hat.
       *[other] Du kannst QBF schließen. Sieh innerhalb von { $days } Tagen nach, wer angenommen hat.
    }
lobby-play-meanwhile = Gegen den Computer
lobby-slow-too = Auch Fernpartie suchen
lobby-withdraw = Zurückziehen
lobby-lapsed = Niemand kam, deshalb wurde deine Herausforderung zurückgezogen.
lobby-go-to-game = Zur Partie
lobby-come-soon = Dein Gegenüber wartet eine Minute auf deinen ersten Zug. Eine Partie gegen den Computer kannst du danach fortsetzen.

## The lists

lobby-reading = Relays werden abgefragt …
lobby-challenges = Offene Herausforderungen
lobby-no-challenges = Gerade wartet sonst niemand.
lobby-games = Partien zum Zusehen
lobby-no-games = Gerade läuft keine.
lobby-more = { $count ->
        [one] Es gibt noch eine weitere.
       *[other] Es gibt noch { $count } weitere.
    }
lobby-play = Spielen
lobby-leave-challenge = Selbst herausfordern
lobby-gone = Diese Herausforderung ist schon weg.

## A waiting challenge's card

lobby-card = Deine Herausforderung
lobby-badge-looking = Suche läuft
lobby-card-withdraw = Deine Herausforderung zurückziehen: { $terms }
lobby-withdraw-question = Herausforderung zurückziehen?
lobby-withdraw-warning = Dann kann sie niemand mehr annehmen. Du kannst jederzeit eine neue erstellen.
lobby-alias = { $animal ->
        [badger] Dachs
        [bear] Bär
        [beaver] Biber
        [bee] Biene
        [crane] Kranich
        [cricket] Grille
        [deer] Hirsch
        [dove] Taube
        [falcon] Falke
        [firefly] Glühwürmchen
        [fox] Fuchs
        [frog] Frosch
        [hare] Hase
        [hedgehog] Igel
        [heron] Reiher
        [lark] Lerche
        [lynx] Luchs
        [magpie] Elster
        [otter] Otter
        [owl] Eule
        [raven] Rabe
        [squirrel] Eichhörnchen
        [swan] Schwan
       *[wolf] Wolf
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] Hier hast du ungenau gespielt
       *[no] Hier hat { $colour } ungenau gespielt
    }
review-mistake = { $you ->
        [yes] Hier hast du einen Fehler gemacht
       *[no] Hier hat { $colour } einen Fehler gemacht
    }
review-blunder = { $you ->
        [yes] Hier hast du grob gepatzt
       *[no] Hier hat { $colour } grob gepatzt
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Mit dem Wechsel hättest du gewinnen können.
           *[no] Mit { $better } hättest du gewinnen können.
        }
       *[no] { $switch ->
            [yes] Mit dem Wechsel hätte { $colour } gewinnen können.
           *[no] Mit { $better } hätte { $colour } gewinnen können.
        }
    }
review-prefers = { $switch ->
        [yes] Der Computer hätte gewechselt.
       *[no] Der Computer hätte { $better } gespielt.
    }
review-proven-loss = { $switch ->
        [yes] Der gespielte Zug verliert nachweislich. Der Wechsel hätte vielleicht gewonnen.
       *[no] Der gespielte Zug verliert nachweislich. { $better } hätte vielleicht gewonnen.
    }
review-chance-fell = { $you ->
        [yes] Deine Chance sank von { $before } % auf { $after } %.
       *[no] Die Chance für { $colour } sank von { $before } % auf { $after } %.
    }
review-forced-win = { $winner } kann den Sieg erzwingen.
review-chance = { $leader } hat eine Chance von { $percent } %.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = Mit dieser Wurzel kann { $winner } den Sieg erzwingen.
review-root-favours = Mit dieser Wurzel gibt der Computer { $leader } eine Chance von { $percent } %.
review-root-is-picked = Die andere Seite kann diese Farbe wählen.

## A move that changed no result, beside the others

review-only-switch = Wer bei { -blue } bleibt, verliert gegen perfektes Spiel.
review-only-win = { $others ->
        [one] Die andere Knospe verliert gegen perfektes Spiel.
       *[other] Jede der { $others } anderen Knospen verliert gegen perfektes Spiel.
    }
review-kept-the-win = { $lost ->
        [one] Der Zug hielt den Sieg fest. Eine der { $buds } Knospen verliert nachweislich.
       *[other] Der Zug hielt den Sieg fest. { $lost } der { $buds } Knospen verlieren nachweislich.
    }
review-far-tougher = { $opponent } konnte den Sieg schon erzwingen, aber nach { $toughest }, der zähesten Verteidigung, ist das viel schwerer.
review-toughest = { $opponent } konnte den Sieg erzwingen, und das war die zäheste Verteidigung.

## What decided a game

review-cause-root = Die Wurzel hat die Partie entschieden
review-cause-root-favours = Die Wurzel begünstigt { $leader }
review-cause-switch = Die Farbwahl gab den Ausschlag
review-cause-move = Hier ist die Partie gekippt
review-cause-drift = Kein einzelner Zug gab den Ausschlag
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Du hast zu { -red } gewechselt, und die Auswertung findet bei dir keinen Fehler.
           *[no] Du bist bei { -blue } geblieben, und die Auswertung findet bei dir keinen Fehler.
        }
        [opponent] { $switched ->
            [yes] Dein Gegner hat zu { -red } gewechselt und laut Auswertung keinen Fehler gemacht.
           *[no] Dein Gegner ist bei { -blue } geblieben und hat laut Auswertung keinen Fehler gemacht.
        }
       *[other] { $switched ->
            [yes] Spieler 2 hat zu { -red } gewechselt und laut Auswertung keinen Fehler gemacht.
           *[no] Spieler 2 ist bei { -blue } geblieben und hat laut Auswertung keinen Fehler gemacht.
        }
    }
review-story-every-root = Auf { $size } verliert jede Wurzel gegen perfektes Spiel.
review-story-open-root = Besser ist eine Wurzel auf { $open }: Dort ist für keine Farbe ein Sieg bewiesen.
review-story-drift = Die Auswertung findet bei { $behind } keinen folgenschweren Zug. { $leader } lag seit { $square } vorn.
review-story-dealt = Die ausgeloste Eröffnung begünstigte { $leader }, und die Auswertung findet bei { $behind } keinen folgenschweren Zug.
review-story-time = Dann hat { $loser } die Zeit überschritten.

## The screen of a review or an analysis

analysis = Analyse
analysis-review = Auswertung
analysis-graph = { $complete ->
        [yes] Die Kurve zeigt, wer vorn lag. Drück darauf, um zum Wendepunkt zu springen.
       *[no] Die Kurve zeigt, wer vorn lag. Sie wird noch berechnet.
    }
analysis-seeking = Der Wendepunkt wird gesucht …
analysis-made-it-easy = { $you ->
        [yes] Mit { FORM($played, "dative") } hast du es dem Gegner leicht gemacht
       *[no] Mit { FORM($played, "dative") } hat { $colour } es dem Gegner leicht gemacht
    }
analysis-only-win = { $switch ->
        [yes] Nur der Wechsel führte zum Sieg!
       *[no] { $played } war der einzige Gewinnzug!
    }
analysis-was-best = { $you ->
        [yes] Dein bester Zug: { $played }
       *[no] Bester Zug von { $colour }: { $played }
    }
analysis-toughest = Die zäheste Verteidigung ist { $square }.
analysis-may-switch = Spieler 2 wählt jetzt die Farbe: bei { -blue } bleiben und ziehen oder zu { -red } wechseln.
analysis-now-you-are = Du spielst jetzt { $colour }.
analysis-now-placer-is-blue = Wer die Wurzel gesetzt hat, spielt jetzt { -blue }.
analysis-follow-the-numbers = Die Zahlen zeigen die bessere Variante.
analysis-waiting-move = Ein Wartezug baut an einen gesicherten Ast an und kann daher die Wurzel nicht erobern.
analysis-won = { $winner } hat gewonnen
analysis-place-the-root = Setz die Wurzel, wohin du willst
analysis-root-values = Jeder Wert ist die Chance für { -red }, wenn die Wurzel dort steht. Die andere Seite darf aber zu { -red } wechseln. Am besten ist daher eine ausgeglichene Wurzel.
analysis-to-move = { $switch ->
        [yes] { $mover } zieht oder wechselt
       *[no] { $mover } am Zug
    }
analysis-note-shown = Notiz: { $note }
analysis-value = { $percent }%
analysis-value-win = Sieg
analysis-value-loss = Verl.
analysis-move = Runde { $round }: { $played }{ $sign }

analysis-key-ahead = { $colour } vorn
analysis-key-guess = Unbewiesen
analysis-key-mistake = Fehler (?)
analysis-key-easy = Leicht gemacht (↓)
analysis-key-only-win = Einziger Gewinnzug (!)

analysis-summary = Fazit
analysis-summary-cause = So lief die Partie
analysis-accuracy = { $percent } % Genauigkeit
analysis-no-choices = Keine Züge zu bewerten
analysis-working = Auswertung läuft …
analysis-best-move = Bester Zug: { $played }
analysis-accuracy-meaning = Die Genauigkeit ist der Anteil der Entscheidungen, die kein Fehler waren und es dem Gegner in verlorener Stellung nicht leicht gemacht haben.

analysis-first = Erster Zug
analysis-previous = Voriger Zug
analysis-next = Nächster Zug
analysis-last = Letzter Zug
analysis-try = { $switch ->
        [yes] Wechsel testen
       *[no] { $better } testen
    }
analysis-as-played = Zur Partie
analysis-next-mistake = Nächster Fehler
analysis-best-defence = Beste Abwehr
analysis-switch = Zu { -red } wechseln
analysis-exit = Beenden
analysis-values = Werte
analysis-note = Notiz
analysis-play-on = Ausspielen
analysis-moves = Züge
analysis-turning-point = Wendepunkt
analysis-promote = Als Hauptvariante

analysis-delete-line = Variante löschen
analysis-delete-line-title = Diese Variante löschen?
analysis-delete-line-text = { $switch ->
        [yes] Der Wechsel, alle Züge danach und ihre Notizen gehen verloren.
       *[no] { $played }, alle Züge danach und ihre Notizen gehen verloren.
    }
analysis-delete-note = Notiz löschen
analysis-delete-note-title = Diese Notiz löschen?
analysis-play-on-title = Von hier an ausspielen
analysis-play-on-text = Wähle einen Gegner. Du spielst { $colour } in einer neuen Partie, und deine anderen Partien bleiben, wie sie sind.
analysis-play-on-against = Gegen { $opponent } ausspielen

## The list of analyses

analysis-invitation = Spiel beide Seiten und sieh, wie gut jeder Zug ist. Um eine deiner Partien zu analysieren, wähle dort „Auswerten“.
analysis-start-empty = Mit leerem Brett beginnen
analysis-kept = Deine Analysen
analysis-from-empty-board = Vom leeren Brett
analysis-delete = „{ $name }“ löschen
analysis-delete-title = Diese Analyse löschen?
analysis-delete-text = Die Varianten und Notizen von „{ $name }“ gehen verloren.

## Retrying a review's mistakes

retry = Üben
retry-heading = { $count ->
        [0] Aus Fehlern lernen
       *[other] Fehler { $number } von { $count }
    }
retry-finding = Deine Fehler werden gesucht …
retry-none = Die Auswertung hat keine Fehler zum Üben gefunden.
retry-ask = Finde einen besseren Zug für { $colour }
retry-played = { $kind ->
        [switch] In der Partie hat { $colour } gewechselt.
        [resign] In der Partie hat { $colour } aufgegeben.
       *[square] In der Partie hat { $colour } { $played } gespielt.
    }
retry-checking = Wird geprüft …
retry-mended = Gut gesehen!
retry-same = Das ist der Zug aus der Partie
retry-no-better = Das ist nicht besser
retry-look-again = Schau noch einmal hin oder lass dir die Lösung zeigen.
retry-answer = { $switch ->
        [yes] Die Lösung ist der Wechsel
       *[no] Die Lösung ist { $better }
    }
retry-reveal = Lösung zeigen
retry-again = Noch einmal
retry-skip = Auslassen
retry-next = { $last ->
        [yes] Fertig
       *[no] Nächster Fehler
    }
retry-finished = Das war der letzte. Du hast { $mended } von { $count } verbessert.

## What the commands of qbf-engine print

command-check-key = R, B: ein Stein, der seiner eigenen Farbe gehört. r, b: einer, den die andere Farbe erobert hat. [ ]: die Wurzel. +: eine Knospe.
command-check-switched = Die Farben wurden gewechselt.
command-check-empty = { -red } setzt die Wurzel.
command-check-to-move = { $mover } am Zug. Die Wurzel gehört { $owner }.
command-check-resigned = { $winner } gewinnt: { $loser } hat aufgegeben.
command-check-timed-out = { $winner } gewinnt: { $loser } hat die Zeit überschritten.
command-check-no-bud = { $winner } gewinnt: Kein Feld ist mehr offen.
command-check-settled = { $winner } gewinnt: Die Wurzel ist gesichert.
command-review-fault = { $turned ->
        [yes] { $verdict }, und der Wendepunkt: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = Die Partie kippte mit Zug { $number }.
command-review-side = { $colour }: { $accuracy } % Genauigkeit.
command-review-best = Am besten war Zug { $number }, { $played }. { $praise }
command-solve-over = { $winner } hat gewonnen
command-solve-wins = { $winner } gewinnt mit { FORM($best, "dative") }
command-solve-loses = { $winner } gewinnt; { $best } hält am längsten stand
command-solve-unproven = unbewiesen

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } sicherte die Wurzel und gewann.
        [instead] { $square } dagegen sichert die Wurzel und gewinnt.
       *[now] { $square } sichert die Wurzel und gewinnt.
    }
reason-loses = { $voice ->
        [past] { $square } sicherte die Wurzel für { $winner }.
        [instead] { $square } dagegen sichert die Wurzel für { $winner }.
       *[now] { $square } sichert die Wurzel für { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } war ein Wartezug.
        [instead] { $square } dagegen ist ein Wartezug.
       *[now] { $square } ist ein Wartezug.
    }
reason-claims-root = { $voice ->
        [past] { $square } eroberte die Wurzel.
        [instead] { $square } dagegen erobert die Wurzel.
       *[now] { $square } erobert die Wurzel.
    }
reason-claims = { $voice ->
        [past] { $square } eroberte { $claimed }.
        [instead] { $square } dagegen erobert { $claimed }.
       *[now] { $square } erobert { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } wuchs aus der Wurzel.
        [instead] { $square } dagegen wächst aus der Wurzel.
       *[now] { $square } wächst aus der Wurzel.
    }
reason-grows = { $voice ->
        [past] { $square } wuchs aus { $parent }.
        [instead] { $square } dagegen wächst aus { $parent }.
       *[now] { $square } wächst aus { $parent }.
    }
reason-closes = { $voice ->
        [past] Das sperrte { $squares }.
       *[now] Das sperrt { $squares }.
    }
reason-threatens = { $voice ->
        [past] Der Zug drohte, auf { $squares } zu gewinnen.
       *[now] Der Zug droht, auf { $squares } zu gewinnen.
    }
reason-stops = { $voice ->
        [past] Das hinderte { $opponent } daran, auf { $win } zu gewinnen.
       *[now] Das hindert { $opponent } daran, auf { $win } zu gewinnen.
    }
reason-settles = { $voice ->
        [past] Das sicherte { $checker } für { $mover }.
       *[now] Das sichert { $checker } für { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Für { $opponent } blieb keine Knospe für einen Wartezug.
            [one] Es blieb eine Knospe für einen Wartezug.
           *[other] Es blieben { $count } Knospen für Wartezüge.
        }
       *[now] { $count ->
            [0] Für { $opponent } bleibt keine Knospe für einen Wartezug.
            [one] Es bleibt eine Knospe für einen Wartezug.
           *[other] Es bleiben { $count } Knospen für Wartezüge.
        }
    }
reason-guards = { $voice ->
        [past] So konnte { $opponent } die Wurzel im nächsten Zug nicht erobern.
       *[now] So kann { $opponent } die Wurzel im nächsten Zug nicht erobern.
    }
reason-opens-nothing = { $voice ->
        [past] Der Zug öffnete keine neue Knospe.
       *[now] Der Zug öffnet keine neue Knospe.
    }
reason-but-allows-win = { $voice ->
        [past] Aber danach konnte { $opponent } auf { $win } gewinnen.
       *[now] Aber danach kann { $opponent } auf { $win } gewinnen.
    }
reason-resign = { $voice ->
        [past] { $mover } gab auf.
       *[now] { $mover } gibt auf.
    }
reason-illegal = { $played } ist hier nicht möglich.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] Die Wurzel auf { $root } liegt auf einer langen Diagonale.
       *[no] Die Wurzel auf { $root } liegt abseits der langen Diagonalen.
    }
reason-switch = { $voice ->
        [past] Der Wechsel vertauschte die Farben.
       *[now] Der Wechsel vertauscht die Farben.
    } { reason-root }
reason-missed-switch = { $square } vergab die einzige Chance, zu { -red } zu wechseln. { reason-root }
reason-wrong-switch = Der Wechsel überließ der anderen Seite { -blue } und damit den Zug { $square }. { reason-root }

## What was wrong with a move

reason-allowed-win = Nach { $square } konnte { $opponent } auf { $win } gewinnen.
reason-missed-win = Nach { $square } ging die Partie weiter.
reason-closed-better = { $square } sperrte { $better } für immer.
reason-allowed-wait = { $square } ließ { $opponent } einen Wartezug auf { $reply }.
reason-allowed-root = Nach { $square } konnte { $opponent } mit { $reply } die Wurzel erobern.
reason-allowed-claim = Nach { $square } konnte { $opponent } { $claimed } mit { $reply } erobern.
reason-allowed-settling = Nach { $square } konnte { $opponent } { $settled } mit { $reply } sichern.
reason-allowed-threat = Nach { $square } konnte { $opponent } { $reply } spielen, und dagegen hilft nichts.
reason-left-root = { $square } überließ { $opponent } die Wurzel.
reason-is-better = { $square } ist besser.
reason-shows-later = Der Unterschied zeigt sich erst einige Züge später.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } ließ keinen Wartezug übrig.
            [one] { $square } ließ einen Wartezug übrig, eine ungerade Zahl.
           *[other] { $odd ->
                [yes] { $square } ließ { $count } Wartezüge übrig, eine ungerade Zahl.
               *[no] { $square } ließ { $count } Wartezüge übrig, eine gerade Zahl.
            }
        }
       *[instead] { $count ->
            [0] { $square } dagegen lässt keinen Wartezug übrig.
            [one] { $square } dagegen lässt einen Wartezug übrig, eine ungerade Zahl.
           *[other] { $odd ->
                [yes] { $square } dagegen lässt { $count } Wartezüge übrig, eine ungerade Zahl.
               *[no] { $square } dagegen lässt { $count } Wartezüge übrig, eine gerade Zahl.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] Nach { $square } hatte { $last } den letzten Wartezug.
       *[instead] Nach { $square } dagegen hat { $last } den letzten Wartezug.
    }
reason-left-open = { $square } ließ { $reply } für { $opponent } offen.
reason-opened = { $square } öffnete { $reply } für { $opponent }.

## What is on a square

reason-square-free = { $square } ist frei. Die Wurzel darf auf jedes Feld.
reason-square-root = { $square } ist die Wurzel.
reason-square-checker = { $red ->
        [yes] { $square } ist ein roter Stein. Er ist aus { $parent } gewachsen.
       *[no] { $square } ist ein blauer Stein. Er ist aus { $parent } gewachsen.
    }
reason-square-bud = { $square } ist eine Knospe. Sie wächst aus { $parent }.
reason-square-closed = { $square } ist gesperrt, weil es an mehr als einen Stein grenzt.
reason-square-apart = { $square } grenzt an keinen Stein, also kann dort noch nichts wachsen.

## What came of a try at an exercise

exercise-wins-too = Das gewinnt auch.
exercise-answered = { $forced ->
        [yes] Jetzt kann { $opponent } den Sieg erzwingen.
       *[no] { $opponent } hatte eine Antwort.
    }
exercise-other-parent = Dein Stein ist stattdessen aus { $parent } gewachsen.
exercise-root-not-claimed = Die Wurzel gehört immer noch { $opponent }.
exercise-root-claimed-back = { $opponent } konnte die Wurzel noch erobern und hat es mit { $reply } getan.
exercise-not-settled = Die Wurzel ist noch nicht gesichert, also geht die Partie weiter.
exercise-other-square = { $square } ist nicht das gesuchte Feld. Versuch es noch einmal, dann bekommst du einen Tipp.
exercise-root-solved = Eine Wurzel auf { $root } ist gelöst: Von dort aus kann { $winner } den Sieg erzwingen.
exercise-root-unsolved = Eine Wurzel auf { $root } ist noch ungelöst. Niemand weiß also sicher, wer von dort aus gewinnt.
exercise-switched = Du hast gewechselt, also musst jetzt du diese Wurzel schützen.
exercise-stayed = Du bist bei Blau geblieben, also gehört diese Wurzel weiter deinem Gegner.

## The Learn tab, and its cards on home

learn = Lernen
learn-rules = Die Regeln
learn-course = So gewinnst du
learn-larger-boards = Auf größeren Brettern
learn-start = Los
learn-continue = Weiter
learn-up-next = Als Nächstes
learn-all-done = Du hast alle Lektionen geschafft
learn-all-done-detail = Öffne ein Kapitel, um es zu wiederholen.
learn-done = Fertig
learn-count = { $done } von { $all }
learn-exercises-done = { $done } von { $all } Übungen geschafft
learn-offer = Neu bei QBF?
learn-offer-detail = Die Regeln in 5 Minuten
learn-no-thanks = Nein danke
learn-continue-rules = Regeln lernen
learn-continue-course = Gewinnen lernen
learn-next-is = Als Nächstes: { $chapter }

## An exercise

quiz-you-are = Du spielst { $colour }
quiz-try-again = Noch einmal
quiz-skip = Auslassen
quiz-show-question = Lösung zeigen?
quiz-answer-is = Die Lösung ist { $square }
learn-lessons = Lektionen
learn-leave = Lektion verlassen
learn-in-short = Kurz gesagt
learn-all-lessons = Alle Lektionen
learn-show-me = Zeig’s mir
learn-show-warning = Diese Übung gilt erst als geschafft, wenn du zurückkommst und sie selbst löst.
learn-answer-switch = Die Lösung: wechseln
learn-answer-stay = Die Lösung: bei Blau bleiben
learn-answer-detail = Probier es aus, dann siehst du, warum.
learn-switch = Zu Rot wechseln
learn-stay = Bei Blau bleiben
learn-right = Genau!
learn-right-shown = Genau. Komm wieder und finde es selbst.
learn-wrong = Nicht ganz
learn-next = Weiter
learn-next-lesson = Nächste Lektion
learn-next-chapter = Nächstes Kapitel
learn-play = Gegen { $opponent } spielen

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = Tippe auf ein Feld, um die Wurzel zu setzen
lesson-ask-grow = Tippe auf eine grüne Knospe, um anzubauen
lesson-ask-closed = Tippe auf ein leeres Feld neben zwei Steinen
lesson-ask-parent = Tippe auf den Mutterstein des markierten Steins
lesson-ask-child = Bau an den markierten Stein an
lesson-ask-claim-back = Erobere die Wurzel zurück
lesson-ask-claim-child = Erobere das Kind, das Blau gehört
lesson-ask-claim-far = Erobere die Wurzel aus der Ferne
lesson-ask-stop-blue = Lass Blau die Wurzel nicht erobern
lesson-ask-settle = Erobere die Wurzel endgültig
lesson-ask-switch = Wechseln oder bei Blau bleiben?
lesson-ask-win-now = Gewinne in einem Zug
lesson-ask-win-in-two = Gewinne in zwei Zügen
lesson-ask-find = Finde den Gewinnzug
lesson-ask-find-any = Finde einen Gewinnzug
lesson-ask-threat = Tippe auf die Knospe, wo Blau sofort gewinnen würde
lesson-ask-guard = Schütze die Wurzel für einen Zug
lesson-ask-claim-guard = Erobere die Wurzel so, dass sie dir bleibt
lesson-ask-waiting = Tippe auf die Knospe, die ein Wartezug ist
lesson-ask-red-root = Setz eine Wurzel, die gut für Rot ist
lesson-ask-blue-root = Setz eine Wurzel, die gut für Blau ist
lesson-ask-solved-root = Setz eine Wurzel, die für Rot gelöst ist
lesson-ask-unsolved-root = Setz eine Wurzel, die noch ungelöst ist
lesson-ask-toward-edge = Bau zum nächsten Rand hin an
lesson-ask-staircase-end = Tippe dorthin, wo deine Stufen den Rand erreichen
lesson-ask-to-corner = Beginne die Treppe, die in einer Ecke endet
lesson-ask-copy = Ahme den letzten Zug im Spiegel nach
lesson-ask-no-twin = Setz auf die einzige Knospe ohne Zwilling

## The root and its buds

lesson-open-squares-title = Wurzel und Knospen
lesson-open-squares-summary = Setz die Wurzel und sieh, wo der Baum wachsen kann.
lesson-open-squares-1-teach = Ihr lasst zu zweit einen Baum wachsen, Stein für Stein. Der erste Stein ist die Wurzel, und die ganze Partie ist ein Kampf um sie.
lesson-open-squares-1-praise = Das ist die Wurzel. Die grünen Knospen ringsum zeigen, wo der Baum weiterwachsen kann.
lesson-open-squares-1-nudge = Jedes Feld ist recht.
lesson-open-squares-2-teach = Ihr baut abwechselnd je einen Stein an. Eine Knospe ist ein leeres Feld neben genau einem Stein, ob rot oder blau. Schräg zählt nicht.
lesson-open-squares-2-praise = Dein Stein hat neue Knospen geöffnet. Alle Knospen sind für euch beide da, und niemand darf passen.
lesson-open-squares-2-nudge = Jede grüne Knospe ist recht.
lesson-open-squares-3-teach = Ein Feld neben zwei Steinen bekommt keine Knospe. Wir nennen es gesperrt. Darum wachsen Äste nie zusammen.
lesson-open-squares-3-praise = Beide markierten Felder sind gesperrt. Dort kann nie mehr jemand setzen.
lesson-open-squares-3-nudge = Schau direkt links oder rechts neben die Wurzel.

## Parents and children

lesson-parents-title = Mutterstein und Kind
lesson-parents-summary = Jeder Stein wächst aus einem anderen.
lesson-parents-1-teach = Jeder Stein wächst aus dem Stein, an den er beim Setzen grenzte. Das ist sein Mutterstein, und ein Zweig verbindet die beiden.
lesson-parents-1-praise = Die markierten Steine sind Mutterstein und Kind. Folgst du den Muttersteinen zurück, kommst du von jedem Stein zur Wurzel.
lesson-parents-1-nudge = Folge dem Zweig einen Schritt zur Wurzel hin.
lesson-parents-2-teach = Ein Stein ohne Kinder ist eine Spitze. Du kannst an jede Spitze anbauen, auch an gegnerische. Achte dabei auf die kleine Scheibe in diesem Stein.
lesson-parents-2-praise = Die Scheibe ist rot geworden. Der Stein ist noch blau, aber jetzt gehört er dir. Du hast ihn erobert!
lesson-parents-2-nudge = Wähle eine Knospe direkt neben dem markierten Stein.

## Claiming

lesson-claiming-title = Erobern
lesson-claiming-summary = Bau an einen gegnerischen Stein an, um ihn zu erobern.
lesson-claiming-1-teach = Bau an einen gegnerischen Stein an, um ihn zu erobern. So hat der markierte Stein die Wurzel erobert: Ihre Scheibe ist blau. Gehört sie am Ende dir, gewinnst du.
lesson-claiming-1-praise = Du hast den blauen Stein erobert und damit seine Eroberung aufgehoben. Die Wurzel gehört wieder dir.
lesson-claiming-1-nudge = Wähle eine Knospe direkt neben dem markierten Stein.
lesson-claiming-2-teach = Ein Stein deiner Farbe gehört dir nur, solange dir all seine Kinder gehören. Nur eines der drei Kinder der Wurzel gehört Blau, und das genügt.
lesson-claiming-2-praise = Jetzt gehören dir alle drei markierten Kinder und damit auch die Wurzel.
lesson-claiming-2-nudge = Such die blaue Scheibe neben der Wurzel und bau an diesen Stein an.

## Claims travel

lesson-chains-title = Eroberungen wandern
lesson-chains-summary = Eine Eroberung läuft vom Kind zum Mutterstein, bis zur Wurzel.
lesson-chains-1-teach = Eine Eroberung wandert vom Kind zum Mutterstein. { -fact(id: 1, says: "Der markierte Stein gehört Blau") }, darum auch sein Mutterstein und darum auch die Wurzel.
lesson-chains-1-praise = Deine Eroberung lief durch beide markierten Steine bis in die Wurzel. Auch ein ferner Zug kann die Partie entscheiden.
lesson-chains-1-nudge = Bau an den markierten Stein an.

## Closing buds

lesson-closing-title = Knospen sperren
lesson-closing-summary = Setz neben eine Knospe, und niemand kann sie mehr nutzen.
lesson-closing-1-teach = { -fact(id: 1, says: "Die Wurzel gehört dir") }, aber Blau könnte sie auf der markierten Knospe erobern. Setz einen Stein neben diese Knospe, um sie zu sperren.
lesson-closing-1-praise = Du hast { -fact(id: 2, says: "das markierte Feld gesperrt") }, und einen anderen Zugang hat Blau nicht. So verteidigt man: Knospen sperren.
lesson-closing-1-nudge = Setz neben die markierte Knospe, nicht darauf.

## How a game ends

lesson-early-end-title = Wie eine Partie endet
lesson-early-end-summary = Kann niemand mehr die Wurzel erobern, ist die Partie vorbei.
lesson-early-end-1-teach = Eine Spitze ohne Knospe daneben kann nie erobert werden. Wir nennen sie gesichert. Was ein gesicherter Stein erobert, ist auch gesichert.
lesson-early-end-1-praise = Aus deinem Stein kann nichts wachsen, also hat er die Wurzel für immer erobert. Sie ist gesichert, und { -fact(id: 1, says: "du hast gewonnen") }.
lesson-early-end-1-nudge = Such an der Wurzel eine Knospe, die keinen Platz zum Wachsen lässt.
lesson-early-end-2-teach = Um deinen eigenen Stein zu sichern, lass ihm keine Knospe und sichere all seine Kinder für dich. Eines ist schon verholzt. Das markierte fehlt noch.
lesson-early-end-2-praise = Die Wurzel ist gesichert. Die übrigen Knospen sind egal, und { -fact(id: 1, says: "du hast gewonnen") }. Eine Partie endet auch, wenn keine Knospe mehr übrig ist.
lesson-early-end-2-nudge = Erobere den markierten Stein von einem Feld aus, wo nichts mehr wachsen kann.

## The switch

lesson-switch-title = Der Wechsel
lesson-switch-summary = Blau darf die Farbe wechseln, also sollte Rot eine faire Wurzel setzen.
lesson-switch-1-teach = Steht die Wurzel, darf Blau die Farbe wechseln und Rot übernehmen. Eine Wurzel in der Ecke hat nur wenige Seiten zu schützen.
lesson-switch-1-praise = Von einer Ecke aus { -fact(id: 1, says: "kann Rot den Sieg erzwingen") }, und Rot bist jetzt du. Dein Gegner muss Blau spielen.
lesson-switch-1-nudge = Eine Wurzel in der Ecke ist gut für Rot.
lesson-switch-2-teach = Du musst nicht wechseln. Diese Wurzel liegt auf keiner der beiden Linien von Ecke zu Ecke und ist darum schwer zu schützen.
lesson-switch-2-praise = Hier { -fact(id: 1, says: "kann Blau den Sieg erzwingen") }. Setzt du selbst die Wurzel, wähle also eine, die schwer einzuschätzen ist. Jetzt kennst du alle Regeln!
lesson-switch-2-nudge = Diese Wurzel ist gut für Blau.

## Dead ends

lesson-dead-ends-title = Sackgassen
lesson-dead-ends-summary = Ein Stein, der keine Knospe öffnet, kann nie erobert werden. Such in jedem Zug danach.
lesson-dead-ends-1-teach = Such eine Sackgasse: eine Knospe, auf der dein Stein keine neue Knospe öffnet. Aus ihm kann nichts wachsen, also gehört er für immer dir.
lesson-dead-ends-1-praise = Dein Stein hat { -fact(id: 1, says: "keine neue Knospe geöffnet") }, Rot kann ihn also nie erobern. Blau braucht nur ein solches Kind der Wurzel: { -fact(id: 2, says: "Du hast gewonnen") }.
lesson-dead-ends-1-nudge = Schau neben die Wurzel.
lesson-dead-ends-2-teach = Eine Sackgasse schützt auch deinen eigenen Stein. { -fact(id: 1, says: "Der markierte Stein gehört dir") }, aber von einer Knospe aus könnte Rot ihn noch erobern.
lesson-dead-ends-2-praise = Du hast seine letzte Knospe besetzt und { -fact(id: 2, says: "keine neue geöffnet") }. Jetzt { -fact(id: 3, says: "ist der markierte Stein gesichert") }, und zwar für dich: { -fact(id: 4, says: "Du hast gewonnen") }.
lesson-dead-ends-2-nudge = Welche Knospe würde Rot nehmen? Sei zuerst dort.
lesson-dead-ends-3-teach = Mit Rot brauchst du jedes Kind der Wurzel. { -fact(id: 1, says: "Die markierten Steine sind schon für dich gesichert") }, es fehlt also nur noch ein Kind.
lesson-dead-ends-3-praise = Du hast { -fact(id: 2, says: "den markierten Stein erobert") } und { -fact(id: 3, says: "keine neue Knospe geöffnet") }. Das war der letzte Ast, also { -fact(id: 4, says: "hast du gewonnen") }.
lesson-dead-ends-3-nudge = Gib dem letzten Kind ein Kind, das selbst keines haben kann.
lesson-dead-ends-4-teach = Sackgassen gibt es nicht nur in den Ecken. Eine Knospe ist eine Sackgasse, wenn jedes leere Feld daneben schon an einen Stein grenzt.
lesson-dead-ends-4-praise = Du hast { -fact(id: 1, says: "die markierten Felder gesperrt") } und { -fact(id: 2, says: "keine neue Knospe geöffnet") }. Diese Eroberung bleibt, und die Wurzel hat keine freie Seite mehr.
lesson-dead-ends-4-nudge = Such eine Knospe, deren leere Nachbarfelder alle schon Knospen sind.
lesson-dead-ends-5-teach = Greif eine einfarbige Reihe an: Eroberst du den letzten Stein, fallen alle. Eine Sackgasse neben irgendeinem von ihnen genügt.
lesson-dead-ends-5-praise = Du hast auf einen Schlag { -fact(id: 1, says: "die markierten Steine erobert") } und { -fact(id: 2, says: "keine neue Knospe geöffnet") }. Die Wurzel bleibt dir, was auch sonst geschieht.
lesson-dead-ends-5-nudge = Folge der roten Reihe von der Wurzel abwärts.

## Settling by closing

lesson-settling-title = Sichern durch Sperren
lesson-settling-summary = Sichere einen Stein, indem du seine letzte Knospe von nebenan sperrst.
lesson-settling-1-teach = Schütze deinen markierten Stein, denn an ihm hängt die Wurzel. Blau könnte ihn von der markierten Knospe aus erobern. Du musst sie nicht besetzen: Sperren genügt.
lesson-settling-1-praise = Du hast { -fact(id: 1, says: "das markierte Feld gesperrt") }, dort wächst nichts mehr. Jetzt { -fact(id: 2, says: "sind die markierten Steine gesichert") }, und { -fact(id: 3, says: "du hast gewonnen") }.
lesson-settling-1-nudge = Setz neben die markierte Knospe, nicht darauf.
lesson-settling-2-teach = Sperre eine Knospe, wenn der Kampf enden soll. Besetzt du sie, öffnet das oft neue Knospen, und der Kampf geht weiter.
lesson-settling-2-praise = Du hast { -fact(id: 1, says: "das markierte Feld gesperrt") }, den letzten Weg zu deiner Spitze neben der Wurzel. Sie ist nun unangreifbar, also { -fact(id: 2, says: "hast du gewonnen") }.
lesson-settling-2-nudge = Deine Spitze auf e7 hat eine Knospe. Sperre sie.
lesson-settling-3-teach = Kümmere dich um die letzte Knospe der Wurzel, die einzige Hoffnung für Blau. { -fact(id: 1, says: "Der markierte Stein ist für dich gesichert") }. Sperren kannst du von jedem Ast aus.
lesson-settling-3-praise = Du hast { -fact(id: 2, says: "das markierte Feld gesperrt") }. Die Wurzel bekommt keine Kinder mehr, und ihr einziges gehört dir. Also { -fact(id: 3, says: "hast du gewonnen") }.
lesson-settling-3-nudge = Welche Knospe grenzt an a5?
lesson-settling-4-teach = Verfolge deine Eroberung von der Wurzel bis zu der Spitze, an der sie beginnt. Diese Spitze musst du schützen.
lesson-settling-4-praise = Du hast neben deiner Spitze { -fact(id: 1, says: "das markierte Feld gesperrt") }. Jetzt { -fact(id: 2, says: "sind die markierten Steine gesichert") } und mit ihnen die Wurzel.
lesson-settling-4-nudge = Auf die Spitze c1 kommt es an.
lesson-settling-5-teach = Vergiss den langen Ast, er gehört für immer Rot. Dein markierter Stein hat zwei Knospen, und ein Zug kann beide sperren.
lesson-settling-5-praise = Du hast { -fact(id: 1, says: "die markierten Felder gesperrt") }, beide zugleich. Dein Stein wuchs an einem Ast, der nicht mehr zählt, und doch { -fact(id: 2, says: "hast du gewonnen") }.
lesson-settling-5-nudge = Such die Knospe, die an d7 und an e6 grenzt.

## Stopping threats

lesson-threats-title = Drohungen abwehren
lesson-threats-summary = Frag dich, was dein Gegner mit einem Extrazug täte. Dann besetze oder sperre diese Knospe.
lesson-threats-1-teach = Bevor du ziehst, stell dir vor, Blau wäre dran. Auch dein Gegner sucht nach Sackgassen.
lesson-threats-1-praise = { -fact(id: 1, says: "Blau droht, auf der markierten Knospe zu gewinnen") }. Sie liegt direkt neben der Wurzel, und { -fact(id: 2, says: "sie ist eine Sackgasse") }. Prüfe das vor jedem Zug.
lesson-threats-1-nudge = Schau auf die freie Seite der Wurzel.
lesson-threats-2-teach = Prüfe die anderen Äste der Wurzel, bevor du um den markierten kämpfst. Am einfachsten wehrst du eine Drohung ab, indem du selbst dort setzt.
lesson-threats-2-praise = { -fact(id: 1, says: "Blau drohte, auf a1 zu gewinnen") }, in einer Sackgasse. Du warst zuerst dort, und jetzt { -fact(id: 2, says: "drohst du, auf a4 und auf c4 zu gewinnen") }.
lesson-threats-2-nudge = Wohin würde Blau mit einem Extrazug setzen?
lesson-threats-3-teach = Prüfe jede Sackgasse neben einem roten Stein, an dem die Wurzel hängt. Eine Drohung kann weit vom letzten Zug entfernt sein.
lesson-threats-3-praise = { -fact(id: 1, says: "Blau drohte, auf f7 zu gewinnen") }. Jetzt { -fact(id: 2, says: "ist g7 für dich gesichert") }, und { -fact(id: 3, says: "du drohst, auf e3 zu gewinnen") }.
lesson-threats-3-nudge = Schau in die Ecke rechts oben.
lesson-threats-4-teach = Wähle mit Bedacht: { -fact(id: 1, says: "Blau droht, auf jeder der beiden markierten Knospen zu gewinnen") }. Besetzt du eine Knospe, sperrst du auch die daneben, und das kann Blau helfen.
lesson-threats-4-praise = Du hast { -fact(id: 2, says: "a5 gesperrt") } und { -fact(id: 3, says: "die Wurzel erobert") }. Ein Stein auf a5 hätte a7 gesichert, und { -fact(id: 4, says: "Blau hätte gewonnen") }.
lesson-threats-4-nudge = Sperre a5, statt es zu besetzen.
lesson-threats-5-teach = Achte auf Züge, die eine Knospe sperren, die du brauchst. Die Wurzel gehört Rot wegen des markierten Steins, und nur eine Knospe kann ihn noch erobern.
lesson-threats-5-praise = { -fact(id: 1, says: "Rot drohte, auf jedem der beiden markierten Felder zu gewinnen") }, denn beide sperren deine Knospe. Du hast rechtzeitig { -fact(id: 2, says: "die Wurzel erobert") } und { -fact(id: 3, says: "die markierten Felder gesperrt") }.
lesson-threats-5-nudge = Nutze deine Knospe, bevor Rot sie sperrt.

## Claim and close

lesson-claim-and-close-title = Erobern und sperren
lesson-claim-and-close-summary = Erobere die Wurzel mit einem Zug, der zugleich eine Knospe sperrt, die dein Gegner braucht.
lesson-claim-and-close-1-teach = Zwei Knospen würden den markierten Stein erobern und mit ihm die Wurzel. Wähle die, die noch einen zweiten Zweck erfüllt.
lesson-claim-and-close-1-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "b1 gesperrt") }, ihre einzige andere Seite. So { -fact(id: 3, says: "kannst du den Sieg erzwingen") }. Nach a3 { -fact(id: 4, says: "könnte Blau den Sieg erzwingen") }.
lesson-claim-and-close-1-nudge = Welche Eroberung schützt auch die freie Seite der Wurzel?
lesson-claim-and-close-2-teach = Erobere zurück und sperre Rot dabei eine Knospe. Der letzte Zug von Rot hat nichts gesperrt, das ist deine Chance.
lesson-claim-and-close-2-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }, wo Rot als Nächstes angreifen wollte. Jetzt { -fact(id: 3, says: "kannst du den Sieg erzwingen") }.
lesson-claim-and-close-2-nudge = Rot hätte gern c3. Erobere die Wurzel und sperre diese Knospe.
lesson-claim-and-close-3-teach = Wähle die Eroberung, die Rot die wenigsten Antworten lässt. Jeder rote Stein, an dem die Wurzel hängt, ist ein Ziel.
lesson-claim-and-close-3-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }. Rot muss nun deinen neuen Stein erobern, und { -fact(id: 3, says: "du kannst den Sieg erzwingen") }.
lesson-claim-and-close-3-nudge = Du kannst a4 direkt erobern.
lesson-claim-and-close-4-teach = Erobern und sperren hilft auch beim Verteidigen. { -fact(id: 1, says: "Blau droht, auf jeder der beiden markierten Knospen zu gewinnen") }, denn beide sperren deinen einzigen Zugang.
lesson-claim-and-close-4-praise = Du hast { -fact(id: 2, says: "die Wurzel erobert") }, { -fact(id: 3, says: "das markierte Feld gesperrt") } und { -fact(id: 4, says: "keine neue Knospe geöffnet") }, alles in einem Zug. Jetzt { -fact(id: 5, says: "kannst du den Sieg erzwingen") }.
lesson-claim-and-close-4-nudge = Erobere a7, solange es noch geht.
lesson-claim-and-close-5-teach = Sieh dir die drei Knospen in der Ecke links unten an. Wer dort zuerst setzt, bestimmt, welche offen bleiben.
lesson-claim-and-close-5-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "b1 gesperrt") }, denn { -fact(id: 3, says: "Blau drohte, auf b1 zu gewinnen") }. Jetzt { -fact(id: 4, says: "drohst du, auf c1 und auf c5 zu gewinnen") }.
lesson-claim-and-close-5-nudge = Die Wurzel gehört Blau wegen a2. Erobere den Stein und sperre eine Knospe.

## The staircase

lesson-staircase-title = Die Treppe
lesson-staircase-summary = Wenn beide erobern und sperren, steigt der Ast wie eine Treppe. Schau, wer die letzte Stufe bekommt.
lesson-staircase-1-teach = Blau hat eben deinen markierten Stein erobert. Bieg zur Antwort ab: Erobere die blaue Spitze und sperre die Knospe neben deinem Stein.
lesson-staircase-1-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }. Nach einem Zug geradeaus wäre es offen, und { -fact(id: 3, says: "Blau könnte den Sieg erzwingen") }.
lesson-staircase-1-nudge = Erobere die blaue Spitze von der Seite.
lesson-staircase-2-teach = Bieg wieder ab. Jede Stufe erzwingt die nächste. So wächst der Ast wie eine Treppe, und deine Steine liegen auf einer Diagonale.
lesson-staircase-2-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "e4 gesperrt") }. Folge deiner Diagonale mit den Augen: Sie endet in der Ecke, auf g7.
lesson-staircase-2-nudge = Bleib auf der Diagonale.
lesson-staircase-3-teach = Rechne die Treppe zu Ende, bevor du ziehst. Der Rand ist nah, also schau, wer die letzte Stufe bekommt.
lesson-staircase-3-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "f5 gesperrt") }. Geht Blau nach f7, { -fact(id: 3, says: "gewinnst du auf g7") }. Geht Blau nach g6, { -fact(id: 4, says: "gewinnst du ebenfalls auf g7") }.
lesson-staircase-3-nudge = Geh auf der Diagonale eine Stufe weiter.
lesson-staircase-4-teach = Vollende die Treppe. Zwei Knospen sind übrig, und jede sperrt die andere. Die letzte Stufe ist eine Sackgasse.
lesson-staircase-4-praise = Du hast { -fact(id: 1, says: "keine neue Knospe geöffnet") } und so die ganze Treppe gesichert. Darum ist eine Wurzel auf einer Linie von Ecke zu Ecke so stark.
lesson-staircase-4-nudge = Erobere die blaue Spitze.
lesson-staircase-5-teach = Rot ist geradeaus gegangen, statt abzubiegen. Lässt dein Gegner eine Stufe aus, dann erobere und sperre an seiner Stelle.
lesson-staircase-5-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }, die Stufe, die Rot ausgelassen hat. Jetzt { -fact(id: 3, says: "kannst du den Sieg erzwingen") }.
lesson-staircase-5-nudge = Erobere die rote Spitze und sperre dabei f6.

## Guarding the root

lesson-holding-title = Die Wurzel schützen
lesson-holding-summary = Zieh am besten so, dass die Wurzel dir gehört und kein einzelner Zug sie zurückerobert.
lesson-holding-1-teach = Such einen Zug, nach dem Blau die Wurzel nicht gleich erobern kann. Sie zu erobern ist leicht. Sie einen Zug lang zu halten ist viel schwerer.
lesson-holding-1-praise = Du hast { -fact(id: 1, says: "f7 gesperrt") }, und jetzt erobern zwei deiner Steine g6. Blau kann nicht beides in einem Zug aufheben, also { -fact(id: 2, says: "kannst du den Sieg erzwingen") }.
lesson-holding-1-nudge = Sperre die letzte Knospe der Wurzel.
lesson-holding-2-teach = Erobere noch einen zweiten Ast. { -fact(id: 1, says: "Die Wurzel gehört dir") } wegen des markierten Steins, aber den könnte Rot als Nächstes erobern.
lesson-holding-2-praise = Du hast { -fact(id: 2, says: "den markierten Stein erobert") }, die Wurzel gehört dir also doppelt. Rot kann nur auf einem Ast antworten, und { -fact(id: 3, says: "du kannst den Sieg erzwingen") }.
lesson-holding-2-nudge = Erobere ein zweites Kind der Wurzel.
lesson-holding-3-teach = Verstärke die Eroberung, an der die Wurzel hängt. Gib dem markierten Stein ein zweites rotes Kind, dann muss Blau zwei Eroberungen aufheben.
lesson-holding-3-praise = Du hast deine Eroberung verstärkt und { -fact(id: 1, says: "das markierte Feld gesperrt") }, die freie Seite der Wurzel. Blau hat keinen Zugang, und { -fact(id: 2, says: "du kannst den Sieg erzwingen") }.
lesson-holding-3-nudge = Ein Zug verstärkt die Eroberung und sperrt zugleich eine Knospe.
lesson-holding-4-teach = Öffne so wenige Knospen wie möglich, denn jede ist ein Weg zur Rückeroberung. Hier gibt es fünf Züge, die die Wurzel erobern.
lesson-holding-4-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "keine neue Knospe geöffnet") }, Blau hat also keinen Zugang. Jetzt { -fact(id: 3, says: "kannst du den Sieg erzwingen") }.
lesson-holding-4-nudge = Welcher der fünf öffnet die wenigsten Knospen?
lesson-holding-5-teach = Spiel im Zweifel zum Rand oder zur Ecke hin, wo ein Stein wenige Knospen öffnet. In der Mitte können es drei sein.
lesson-holding-5-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") }, { -fact(id: 2, says: "a2 gesperrt") } und { -fact(id: 3, says: "keine neue Knospe geöffnet") }. Nach b3 hätte Blau drei Wege gehabt, sie zurückzuerobern.
lesson-holding-5-nudge = Die Wurzel gehört Blau wegen b1.

## Two threats at once

lesson-two-threats-title = Die Doppeldrohung
lesson-two-threats-summary = Stell zwei Drohungen auf, die kein Zug zugleich abwehrt, und nutze die, die übrig bleibt.
lesson-two-threats-1-teach = Such einen Zug, der Knospen zu Sackgassen macht. Eine Drohung lässt sich abwehren, zwei zugleich oft nicht.
lesson-two-threats-1-praise = Jetzt { -fact(id: 1, says: "drohst du, auf a6 und auf a7 zu gewinnen") }. Besetzt Rot a7, sperrt das a6 und sichert dein a5, also { -fact(id: 2, says: "gewinnst du sofort") }.
lesson-two-threats-1-nudge = Mach die Ecke zur Sackgasse.
lesson-two-threats-2-teach = Greif die blaue Dreierreihe an: Jedes unangreifbare rote Kind erobert alle drei. Der markierte Stein am Ende hat drei Knospen.
lesson-two-threats-2-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") }, und jetzt { -fact(id: 2, says: "drohst du, auf jeder der beiden markierten Knospen zu gewinnen") }. Blau kann nur eine Drohung abwehren.
lesson-two-threats-2-nudge = Setz auf die mittlere der drei Knospen.
lesson-two-threats-3-teach = Erobere eine Spitze frontal, und die Knospen zu ihren beiden Seiten werden zu Drohungen. Diese Form wird dir oft begegnen.
lesson-two-threats-3-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") }, und { -fact(id: 2, says: "du drohst, auf a3 und auf c3 zu gewinnen") }. Besetzt Blau a3, { -fact(id: 3, says: "gewinnst du auf c3") }.
lesson-two-threats-3-nudge = Erobere b3 frontal.
lesson-two-threats-4-teach = Drohe, eine Knospe zu besetzen, und zugleich, sie zu sperren. Ohne seine letzte Knospe wäre dein markierter Stein unangreifbar.
lesson-two-threats-4-praise = Jetzt { -fact(id: 1, says: "drohst du, auf jeder der beiden markierten Knospen zu gewinnen") }: Ein Zug besetzt deine letzte Knospe, der andere sperrt sie. Rot kann nicht beides verhindern.
lesson-two-threats-4-nudge = Zieh so, dass f1 zur Knospe wird.
lesson-two-threats-5-teach = Stell deine Drohungen weit auseinander auf, dann sind sie am schwersten abzuwehren. Du hast auf zwei Ästen je eine Chance.
lesson-two-threats-5-praise = Du hast { -fact(id: 1, says: "b1 erobert") } und { -fact(id: 2, says: "d3 gesperrt") }. Jetzt { -fact(id: 3, says: "drohst du, auf b4 und auf e1 zu gewinnen") }, auf entgegengesetzten Seiten des Baums.
lesson-two-threats-5-nudge = Such einen Zug, der c3 und der untersten Reihe zugleich hilft.
lesson-two-threats-6-teach = Verteidige mit einem Zug, der selbst droht. Diese Stellung kennst du schon: { -fact(id: 1, says: "Blau droht, auf der markierten Knospe zu gewinnen") }.
lesson-two-threats-6-praise = Du hast { -fact(id: 2, says: "a7 gesperrt") }, und jetzt { -fact(id: 3, says: "drohst du, auf b5 und auf d7 zu gewinnen") }. Blau kann nur eine Drohung abwehren.
lesson-two-threats-6-nudge = Sperre die markierte Knospe, statt sie zu besetzen.

## A second front

lesson-second-front-title = Eine zweite Front
lesson-second-front-summary = Blau braucht einen Ast der Wurzel, Rot braucht alle. Darum beginnt Blau neue Kämpfe.
lesson-second-front-1-teach = Löse den Blick vom letzten Zug. Mit Blau brauchst du nur einen Ast der Wurzel, und es darf ein neuer sein.
lesson-second-front-1-praise = Diese Ecke war die ganze Zeit frei, und { -fact(id: 1, says: "du hast gewonnen") }. Wärst du stattdessen nach f6 gestiegen, { -fact(id: 2, says: "könnte Rot den Sieg erzwingen") }.
lesson-second-front-1-nudge = Vergiss die Treppe. Schau auf die Wurzel.
lesson-second-front-2-teach = Kämpfe nicht dort, wo Rot stark ist. Rot hat den markierten Stein erobert und ist kurz davor, ihn zu sichern.
lesson-second-front-2-praise = Dein neuer Ast hat { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }. Rot führt jetzt zwei Kämpfe, und { -fact(id: 3, says: "du kannst den Sieg erzwingen") }.
lesson-second-front-2-nudge = Die Wurzel hat eine freie Seite.
lesson-second-front-3-teach = Fang neu an. Diese Treppe ist um die Ecke gebogen und läuft gut für Rot, aber eine Wurzel in der Mitte hat vier Seiten.
lesson-second-front-3-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "das markierte Feld gesperrt") }. Selbst wenn der alte Ast bei Rot bleibt, { -fact(id: 3, says: "kannst du mit dem neuen den Sieg erzwingen") }.
lesson-second-front-3-nudge = Lass den alten Ast in Ruhe.
lesson-second-front-4-teach = Schütze mit Rot jeden Ast, auch die stillen. Dein markierter Stein ist ein Kind der Wurzel, also kann Blau dort einen Kampf beginnen.
lesson-second-front-4-praise = { -fact(id: 1, says: "Blau drohte, auf a5 zu gewinnen") }. Du warst zuerst dort und hast { -fact(id: 2, says: "a6 gesperrt") }. Jetzt { -fact(id: 3, says: "ist a4 gesichert") }, und { -fact(id: 4, says: "du kannst den Sieg erzwingen") }.
lesson-second-front-4-nudge = Mach den markierten Stein unangreifbar.
lesson-second-front-5-teach = Kümmere dich zuerst um eine freie Seite der Wurzel. { -fact(id: 1, says: "Die Wurzel gehört Blau") } wegen des markierten Steins, aber dieser Kampf kann warten.
lesson-second-front-5-praise = Du hast die letzte Seite der Wurzel besetzt und { -fact(id: 2, says: "d7 und f7 gesperrt") }. Nur ein Kampf ist übrig, und { -fact(id: 3, says: "du drohst, auf g7 zu gewinnen") }.
lesson-second-front-5-nudge = Zähl die Seiten der Wurzel. Welche ist noch frei?

## The last word

lesson-last-word-title = Das letzte Wort
lesson-last-word-summary = Nur die letzte Eroberung zählt. Schau vor dem Zug, welche Knospen dein Stein öffnen würde.
lesson-last-word-1-teach = Prüfe, was jeder Zug öffnen würde. Mehrere erobern hier die Wurzel, aber manche sind vergiftet: Sie öffnen deinem Gegner eine Sackgasse.
lesson-last-word-1-praise = Du hast { -fact(id: 1, says: "keine neue Knospe geöffnet") } und { -fact(id: 2, says: "kannst den Sieg erzwingen") }. a6 oder b7 öffnet die Ecke, und dann { -fact(id: 3, says: "gewinnt Blau auf a7") }.
lesson-last-word-1-nudge = Öffne Blau nicht die Ecke.
lesson-last-word-2-teach = Geh die Knospen einzeln durch. Frag dich, was jede öffnen würde und was Rot dort tun könnte.
lesson-last-word-2-praise = Du hast { -fact(id: 1, says: "d6 gesperrt") }, und Rot bleiben nur schlechte Züge. Ein Stein auf d6 sieht ebenso gut aus, aber dann { -fact(id: 2, says: "gewinnt Rot auf c6") }.
lesson-last-word-2-nudge = Sperre d6.
lesson-last-word-3-teach = Lass deinem Gegner nichts als eine vergiftete Knospe. Niemand darf passen, also muss er dort setzen.
lesson-last-word-3-praise = Du hast { -fact(id: 1, says: "f1 gesperrt") }, also { -fact(id: 2, says: "ist d1 die einzige Knospe") }. Rot muss dort setzen, und dann { -fact(id: 3, says: "gewinnst du auf e1") }.
lesson-last-word-3-nudge = Lass Rot nichts als d1.
lesson-last-word-4-teach = Such den stillen Zug, auch wenn die Wurzel vorerst bei Rot bleibt. Drei dieser vier Knospen öffnen Rot eine Sackgasse.
lesson-last-word-4-praise = Du hast { -fact(id: 1, says: "keine neue Knospe geöffnet") }, also muss Rot das Gift schlucken. Beantworte a7 mit b7, und { -fact(id: 2, says: "du gewinnst") }. Beantworte g7 mit f7, und { -fact(id: 3, says: "du gewinnst") }.
lesson-last-word-4-nudge = Such den Zug, der keine neue Knospe öffnet.
lesson-last-word-5-teach = Zähl einen engen Gang aus, in dem jeder Zug erzwungen ist: ich, du, ich. Wer hat dort das letzte Wort?
lesson-last-word-5-praise = Der Gang endet mit dir: a2, a1, b1. Dann muss Blau g7 spielen, und { -fact(id: 1, says: "du gewinnst auf g6") }. Spielst du zuerst g7, { -fact(id: 2, says: "gewinnt Blau auf g6") }.
lesson-last-word-5-nudge = g7 erobert die Wurzel, aber was öffnet es?

## Waiting moves

lesson-waiting-moves-title = Wartezüge
lesson-waiting-moves-summary = Ein Zug an einem gesicherten Ast erobert nie die Wurzel, sperrt aber die Knospen daneben. Nutze ihn, wenn alle anderen Züge vergiftet sind.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "Der markierte Stein ist gesichert") }, ein Zug an seinem Ast erobert also nie die Wurzel. Er gibt das Zugrecht ab und sperrt Knospen daneben. Wir nennen ihn Wartezug.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "Die markierte Knospe ist der einzige Wartezug") }. Das Brett zeigt solche Knospen hohl. Dort zu setzen ist fast wie passen.
lesson-waiting-moves-1-nudge = Folge dem Ast, der am markierten Stein beginnt.
lesson-waiting-moves-2-teach = Meide die markierte Knospe, sie ist vergiftet. Sie öffnet eine Sackgasse, und wer die bekommt, entscheidet die Partie.
lesson-waiting-moves-2-praise = Du hast gewartet, und jetzt { -fact(id: 1, says: "ist a7 die einzige Knospe") }. Blau muss dort setzen, und dann { -fact(id: 2, says: "gewinnst du auf a6") }.
lesson-waiting-moves-2-nudge = Lass Blau auf die markierte Knospe setzen.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "Die Wurzel gehört dir") }, also verdirb es nicht. Eine der beiden Knospen würde genau das tun.
lesson-waiting-moves-3-praise = Das { -fact(id: 2, says: "war ein Wartezug") }. Rot muss f1 spielen, und dann { -fact(id: 3, says: "gewinnst du auf g1") }.
lesson-waiting-moves-3-nudge = Welche Knospe würde Rot eine Sackgasse öffnen?
lesson-waiting-moves-4-teach = Hab Geduld. { -fact(id: 1, says: "Die Wurzel gehört Blau") }, und du könntest sie sofort erobern. Zu warten fällt schwerer.
lesson-waiting-moves-4-praise = Jetzt muss Blau g7 spielen, und { -fact(id: 2, says: "du gewinnst auf f7") }. Eroberst du die Wurzel selbst mit g7, { -fact(id: 3, says: "gewinnt Blau auf f7") }.
lesson-waiting-moves-4-nudge = Die Wurzel zu erobern öffnet f7. Wer bekäme das Feld?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Die markierten Knospen sind die einzigen Wartezüge") }, scheinbar einer für jede Seite. Aber schau, was die eine mit der anderen macht.
lesson-waiting-moves-5-praise = Du hast { -fact(id: 2, says: "g2 gesperrt") }, die zwei Knospen waren also nur ein Zug. Blau muss a2 oder b1 spielen, und dann { -fact(id: 3, says: "gewinnst du auf a1") }.
lesson-waiting-moves-5-nudge = Zwei Knospen nebeneinander sind nur ein Wartezug.

## Counting waiting moves

lesson-counting-title = Wartezüge zählen
lesson-counting-summary = Sind alle anderen Züge vergiftet, zähl die Wartezüge und lass eine gerade Zahl übrig.
lesson-counting-1-teach = Hol dir den letzten Wartezug. Wer keinen mehr hat, muss auf die markierte Knospe, und die ist vergiftet. Drei Knospen in einer Reihe können ein Zug sein oder zwei.
lesson-counting-1-praise = Du hast { -fact(id: 1, says: "a5 und a7 gesperrt") }, also { -fact(id: 2, says: "ist kein Wartezug mehr übrig") }. Rot muss g2 spielen, und dann { -fact(id: 3, says: "gewinnst du auf g1") }.
lesson-counting-1-nudge = Verbrauche alle drei mit einem Stein.
lesson-counting-2-teach = Zähl auch die Knospen mit, die ein Wartezug öffnen würde. Vergiftet ist hier die markierte Knospe.
lesson-counting-2-praise = Du hast { -fact(id: 1, says: "f7 gesperrt") }, also öffnet sich g7 nie, und { -fact(id: 2, says: "kein Wartezug ist mehr übrig") }. Nach f7 dagegen { -fact(id: 3, says: "könnte Blau den Sieg erzwingen") }.
lesson-counting-2-nudge = Eine der beiden würde Blau einen Wartezug schenken.
lesson-counting-3-teach = Kannst du die Wartezüge nicht aufbrauchen, lass zwei übrig: einen für deinen Gegner und den letzten für dich.
lesson-counting-3-praise = Jetzt { -fact(id: 1, says: "sind zwei Wartezüge übrig") }: a6 für Blau, dann a7 für dich. Blau muss a1 spielen, und { -fact(id: 2, says: "du gewinnst auf a2") }.
lesson-counting-3-nudge = Zähl bei jedem Wartezug, wie viele übrig blieben.
lesson-counting-4-teach = Lass eine gerade Zahl von Wartezügen übrig. Such erst die vergiftete Knospe und probier dann jeden Wartezug im Kopf aus.
lesson-counting-4-praise = Jetzt { -fact(id: 1, says: "sind zwei Wartezüge übrig") }: b7, dann a7. Nach a6 { -fact(id: 2, says: "ist nur ein Wartezug übrig") }, und { -fact(id: 3, says: "Rot könnte den Sieg erzwingen") }.
lesson-counting-4-nudge = g7 ist vergiftet. Lass genau zwei übrig.
lesson-counting-5-teach = Zähl Züge, nicht Knospen. Eine einzelne Knospe ist ein Zug, und zwei nebeneinander sind auch nur einer.
lesson-counting-5-praise = Die markierten Knospen sperren einander, also { -fact(id: 1, says: "sind zwei Wartezüge übrig") }, nicht drei. Der letzte gehört dir, und { -fact(id: 2, says: "du kannst den Sieg erzwingen") }.
lesson-counting-5-nudge = c6 ist vergiftet. Was würde a2 öffnen?
lesson-counting-6-teach = Zähl die Wartezüge an jeder Stelle und rechne sie zusammen. Der Gang, der an der markierten Knospe beginnt, ist drei Züge lang.
lesson-counting-6-praise = Du hast { -fact(id: 1, says: "g5 gesperrt") } und { -fact(id: 2, says: "g7 geöffnet") }. Mit den drei im Gang { -fact(id: 3, says: "sind vier Wartezüge übrig") }, und { -fact(id: 4, says: "du kannst den Sieg erzwingen") }.
lesson-counting-6-nudge = Lass oben eine ungerade Zahl übrig, passend zu den drei.

## The root and the switch

lesson-root-and-switch-title = Wurzel und Wechsel
lesson-root-and-switch-summary = Nimm auf 7×7 Rot, wenn die Wurzel auf einer Linie von Ecke zu Ecke liegt, und sonst Blau.
lesson-root-and-switch-1-teach = Überlege, wo eine Treppe von der Wurzel aus enden würde. Für Rot muss sie in einer Ecke enden. Die beiden Linien von Ecke zu Ecke sind die langen Diagonalen.
lesson-root-and-switch-1-praise = Auf diesem Brett { -fact(id: 1, says: "kann Rot von den langen Diagonalen aus den Sieg erzwingen") }, und { -fact(id: 2, says: "bei jeder anderen Wurzel kann Blau den Sieg erzwingen") }.
lesson-root-and-switch-1-nudge = Stell dir ein X von Ecke zu Ecke vor.
lesson-root-and-switch-2-teach = Schau mit Blau zuerst, wo die Wurzel steht. Die Mitte wirkt ungeschützt, mit Knospen auf allen vier Seiten.
lesson-root-and-switch-2-praise = Die Mitte liegt auf beiden langen Diagonalen, also { -fact(id: 1, says: "kann Rot den Sieg erzwingen") }. Leicht ist das nicht, aber Rot ist die richtige Wahl.
lesson-root-and-switch-2-nudge = Liegt die Wurzel auf einer Linie von Ecke zu Ecke?
lesson-root-and-switch-3-teach = Entscheide, ob der Rand Rot genug Schutz bietet. Eine Wurzel hat dort nur drei Seiten zu schützen.
lesson-root-and-switch-3-praise = Diese Wurzel liegt abseits der langen Diagonalen, also { -fact(id: 1, says: "kann Blau den Sieg erzwingen") }. Beginne auf der markierten Knospe und such am Rand nach Sackgassen.
lesson-root-and-switch-3-nudge = Liegt die Wurzel auf einer Linie von Ecke zu Ecke?
lesson-root-and-switch-4-teach = Prüfe beide langen Diagonalen. Die von links oben nach rechts unten vergisst man leicht.
lesson-root-and-switch-4-praise = Die Wurzel liegt auf der markierten Linie, also { -fact(id: 1, says: "kann Rot den Sieg erzwingen") }. Du hast schon vor dem ersten Kampf die bessere Farbe gewählt.
lesson-root-and-switch-4-nudge = Folge der Linie von a7 nach g1.
lesson-root-and-switch-5-teach = Schau genau hin, denn knapp daneben ist auch vorbei. Beginnt eine Treppe ein Feld neben der Diagonale, endet sie am Rand und nicht in der Ecke.
lesson-root-and-switch-5-praise = Die Wurzel liegt neben der Diagonale, nicht darauf, also { -fact(id: 1, says: "kann Blau den Sieg erzwingen") }. Die markierte Knospe ist ein möglicher Anfang.
lesson-root-and-switch-5-nudge = Die Diagonale läuft durch b2 und c3.
lesson-root-and-switch-6-teach = Setzt du die Wurzel, wählt dein Gegner die Farbe. Wechselt er immer, kannst du dir so Blau aussuchen.
lesson-root-and-switch-6-praise = Wechselt er, hast du die gute Farbe: { -fact(id: 1, says: "Abseits der langen Diagonalen kann Blau den Sieg erzwingen") }. Auf 9×9 wirkt b2 am ausgeglichensten.
lesson-root-and-switch-6-nudge = Meide beide langen Diagonalen.

## Roots on larger boards

lesson-big-roots-title = Wurzeln auf größeren Brettern
lesson-big-roots-summary = Die langen Diagonalen wirken auch hier am besten für Rot. Lerne, welche Wurzeln bewiesen und welche nur vielversprechend sind.
lesson-big-roots-1-teach = Eine Wurzel ist gelöst, wenn ein Computer jede Verteidigung geprüft hat. Auf 9×9 sind das die meisten, aber nur acht zugunsten von Rot. Die einfachsten haben die wenigsten Seiten zu schützen.
lesson-big-roots-1-praise = Auf 9×9 { -fact(id: 1, says: "kann Rot von den Ecken aus den Sieg erzwingen") }. Nach einem weit längeren Beweis { -fact(id: 2, says: "kann Rot auch von c3, c7, g3 und g7 aus den Sieg erzwingen") }.
lesson-big-roots-1-nudge = Geh ganz ans Ende einer langen Diagonale.
lesson-big-roots-2-teach = So nah an der Mitte wirkt diese Wurzel stark. Prüfe aber vor der Wahl die langen Diagonalen, genau wie auf 7×7.
lesson-big-roots-2-praise = Sie verfehlt beide markierten Linien um ein Feld. Auch auf 9×9 { -fact(id: 1, says: "kann Blau abseits der langen Diagonalen den Sieg erzwingen") }.
lesson-big-roots-2-nudge = Liegt die Wurzel auf einer Linie von Ecke zu Ecke?
lesson-big-roots-3-teach = Du bist bei Blau geblieben, und die Wurzel bietet vier Knospen. Ein guter Anfang: Trag den Kampf an den Rand, wo weniger Platz ist.
lesson-big-roots-3-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "kannst den Sieg erzwingen") }. Der Weg ist lang, aber so beginnt der Beweis des Computers.
lesson-big-roots-3-nudge = Der linke Rand ist nur zwei Felder entfernt.
lesson-big-roots-4-teach = Eine Wurzel in der Ecke wirkt mit nur zwei Knospen beengt. Aber das sind auch die einzigen beiden Seiten, die Rot schützen muss.
lesson-big-roots-4-praise = Eine Ecke liegt auf einer langen Diagonale, und bei dieser musst du nicht raten: { -fact(id: 1, says: "Rot kann den Sieg erzwingen") }.
lesson-big-roots-4-nudge = Wen haben die langen Diagonalen auf 7×7 begünstigt?
lesson-big-roots-5-teach = Setzt du die Wurzel, wählt dein Gegner die Farbe. Ist sie gelöst, nimmt er einfach die bessere. Gib ihm lieber eine harte Nuss zu knacken.
lesson-big-roots-5-praise = Auf 9×9 { -fact(id: 1, says: "sind die markierten Felder die einzigen ungelösten Wurzeln") }. Für den Computer { -fact(id: 2, says: "wirkt b2 am ausgeglichensten") }, ebenso b8, h2 und h8.
lesson-big-roots-5-nudge = Bleib auf einer langen Diagonale, direkt neben einer Ecke oder nahe der Mitte.
lesson-big-roots-6-teach = Auf einem großen Brett täuscht das Auge leicht, also zähl nach. Eine Wurzel liegt auf einer langen Diagonale, wenn ihre zwei nächsten Ränder gleich weit weg sind.
lesson-big-roots-6-praise = Zwei Felder zur einen Seite, drei zur anderen: daneben. Also { -fact(id: 1, says: "kann Blau den Sieg erzwingen") }.
lesson-big-roots-6-nudge = Zähl die markierten Felder nach rechts, dann die nach unten.

## Reading a staircase

lesson-long-staircase-title = Treppen berechnen
lesson-long-staircase-summary = Zähl nicht die Stufen. Folge deiner Diagonale mit den Augen und schau, wo sie den Rand trifft.
lesson-long-staircase-1-teach = Du musst eine Treppe nicht Zug um Zug berechnen. Deine Stufen liegen alle auf einer Diagonale. Die nächsten zwei sind markiert, verlängere einfach diese Linie.
lesson-long-staircase-1-praise = Steigt Blau weiter, endet es so. Deine Stufe in der Ecke hat { -fact(id: 1, says: "keine neue Knospe geöffnet") }, also { -fact(id: 2, says: "hast du gewonnen") }.
lesson-long-staircase-1-nudge = Danach kommen g7 und h6. Geh in dieser Richtung weiter.
lesson-long-staircase-2-teach = Berechne die Treppe und vertrau dann deiner Rechnung. Das Ende ist noch fern, aber schau, wohin deine Diagonale führt.
lesson-long-staircase-2-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "e4 gesperrt") }, auf dem Weg nach i1. Blau darf die Treppe verlassen, aber { -fact(id: 3, says: "du kannst den Sieg trotzdem erzwingen") }.
lesson-long-staircase-2-nudge = Deine Diagonale endet in einer Ecke, also bleib darauf.
lesson-long-staircase-3-teach = Die erste Stufe gibt die Richtung vor. Beide markierten Knospen erobern und sperren, beginnen aber verschiedene Treppen. Berechne beide bis zum Rand.
lesson-long-staircase-3-praise = Steigt Blau weiter, bekommst du die Ecke. Dann { -fact(id: 1, says: "ist g4 gesichert") }, und { -fact(id: 2, says: "g4 gehört dir") } für immer. Der andere Weg endet auf e1.
lesson-long-staircase-3-nudge = Zieh von der Wurzel eine Linie durch jede markierte Knospe.
lesson-long-staircase-4-teach = Nicht jede Treppe endet in einer Ecke. Folge wieder der Diagonale deiner roten Steine und schau, wohin diese führt.
lesson-long-staircase-4-praise = Das ist keine Ecke. Deine Stufe dort hat also { -fact(id: 1, says: "i8 geöffnet") }, und { -fact(id: 2, says: "die Partie geht weiter") }. Diese Treppe allein sichert nichts.
lesson-long-staircase-4-nudge = Deine nächsten Stufen sind f4 und g5. Geh in dieser Richtung weiter.
lesson-long-staircase-5-teach = Die Treppe hat den Rand erreicht, und Blau hat deine letzte Stufe erobert. Dort oben ist keine Knospe mehr zu sperren, also schau wieder auf den ganzen Baum.
lesson-long-staircase-5-praise = Du hast { -fact(id: 1, says: "die Wurzel erobert") } und { -fact(id: 2, says: "b1 gesperrt") }, und { -fact(id: 3, says: "du kannst den Sieg erzwingen") }. Wärst du weiter nach i9 gegangen, { -fact(id: 4, says: "könnte Blau den Sieg erzwingen") }.
lesson-long-staircase-5-nudge = Erobere und sperre am Fuß der Treppe.
lesson-long-staircase-6-teach = Auch andere Steine können wie eine Ecke wirken. Deine neue Treppe trifft den Rand nahe dem markierten Stein. Würde deine Stufe dort eine Knospe öffnen?
lesson-long-staircase-6-praise = Jetzt { -fact(id: 1, says: "kannst du den Sieg erzwingen") }. Steigt Blau weiter, endet es so: Deine Stufe auf d9 hat { -fact(id: 2, says: "keine neue Knospe geöffnet") }, also { -fact(id: 3, says: "hast du gewonnen") }.
lesson-long-staircase-6-nudge = Nimm die nächste Stufe auf der Diagonale von h5 nach d9.

## The mirror

lesson-mirror-title = Der Spiegel
lesson-mirror-summary = Liegt die Wurzel auf einer langen Diagonale, gehören Zwillingsäste verschiedenen Farben. Nachahmen nützt also Blau.
lesson-mirror-1-teach = Stell dir auf der markierten Diagonale einen Spiegel vor. Jedes Feld hat auf der anderen Seite einen Zwilling. Bisher hast du jeden Zug auf seinem Zwilling beantwortet.
lesson-mirror-1-praise = Leicht, aber schau: { -fact(id: 1, says: "Die Wurzel gehört Blau") }. Zwillingsäste gehören verschiedenen Farben, und Rot braucht beide. { -fact(id: 2, says: "Ahmst du bis zum Ende nach, verlierst du") }.
lesson-mirror-1-nudge = Geh von d7 gerade auf den Spiegel zu und dann noch einmal so weit.
lesson-mirror-2-teach = Mit Rot musst du rechtzeitig aufhören nachzuahmen. Such einen Zug, den Blau nicht spiegeln kann. Eine Knospe auf der Spiegelachse hat keinen Zwilling.
lesson-mirror-2-praise = Du hast { -fact(id: 1, says: "keine neue Knospe geöffnet") } und { -fact(id: 2, says: "gewonnen") }. Hättest du Blau noch einmal nachgeahmt, auf i8, { -fact(id: 3, says: "könnte Blau den Sieg erzwingen") }.
lesson-mirror-2-nudge = Zwei Knospen liegen auf der Spiegelachse. Eine ist eine Sackgasse.
lesson-mirror-3-teach = Jetzt spielst du Blau, und Rot hat eben aufgehört, dich nachzuahmen. Dreh den Spieß um: Mach alle Knospen wieder symmetrisch, mit Rot am Zug.
lesson-mirror-3-praise = Das { -fact(id: 1, says: "war ein Wartezug") }. Jetzt muss Rot vorlegen. Du brauchst nur einen von zwei Zwillingsästen, also { -fact(id: 2, says: "kannst du durch Nachahmen den Sieg erzwingen") }.
lesson-mirror-3-nudge = Nur eine Knospe liegt auf der Spiegelachse.
lesson-mirror-4-teach = Wer im Spiegel vorlegt, wird nachgeahmt. Such den Reservezug, der Rot das Zugrecht übergibt. Er darf neue Knospen öffnen, solange sie Zwillinge sind.
lesson-mirror-4-praise = Du hast { -fact(id: 1, says: "e6 und f5 geöffnet") }, Zwillinge wie a8 und h1. Was Rot auch nimmt, { -fact(id: 2, says: "du kannst durch Nachahmen den Sieg erzwingen") }.
lesson-mirror-4-nudge = Lass die Zwillinge in Ruhe und setz auf die Spiegelachse.
lesson-mirror-5-teach = Alle Knospen waren symmetrisch, bis Rot a7 gespielt hat. Beginne keinen eigenen Kampf. Stell einfach das Spiegelbild wieder her.
lesson-mirror-5-praise = Du hast a7 mit seinem Zwilling beantwortet und { -fact(id: 1, says: "kannst durch Nachahmen den Sieg erzwingen") }. Zwillinge grenzen nie aneinander, also kann Rot dir die Antwort nie sperren.
lesson-mirror-5-nudge = Geh von a7 gerade auf den Spiegel zu und dann noch einmal so weit.
lesson-mirror-6-teach = Der Spiegel wirkt auf jedem Brett, egal wie viel Platz noch ist. Vor dem Zug von Rot waren die Knospen symmetrisch, du musst also gar nicht rechnen.
lesson-mirror-6-praise = Jetzt { -fact(id: 1, says: "kannst du durch Nachahmen den Sieg erzwingen") }. So kann es enden: Rot hat jeden Zug gewählt, du hast den Zwilling genommen, und { -fact(id: 2, says: "du hast gewonnen") }.
lesson-mirror-6-nudge = Geh von i3 gerade auf den Spiegel zu und dann noch einmal so weit.

## The Puzzles tab

puzzles = Rätsel
puzzle-fetching = Die Rätsel werden geladen …
puzzle-not-fetched = Die Rätsel sind nicht angekommen
puzzle-file-missing = Sie ließen sich nicht herunterladen. Prüfe deine Verbindung. Sind sie einmal da, funktionieren sie auch offline.
puzzle-file-damaged = Die Datei von dieser Website ist in Zeile { $line } beschädigt.
puzzle-your-rating = Deine Rätselwertung
puzzle-total = { $solved ->
        [0] { $all } Rätsel zu lösen
       *[other] { $solved } von { $all } gelöst
    }
puzzle-next = Nächstes Rätsel
puzzle-by-grade = Nach Schwierigkeit
puzzle-by-idea = Nach Motiv: Wähle eines zum Üben
puzzle-count = { $solved } von { $all }
puzzle-grade = { $grade ->
        [1] Simpel
        [2] Leicht
        [3] Knifflig
        [4] Schwer
       *[5] Teuflisch
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Deine stärksten und schwächsten Motive
puzzle-idea-rating = Wertung { $rating }
puzzle-idea-scale = Der Punkt ist deine Wertung im Motiv, der Strich deine gesamte Rätselwertung von { $rating }.
puzzle-practise = „{ $idea }“ üben
puzzle-mistakes = Deine Fehler
puzzle-mistakes-none = Nichts zu wiederholen
puzzle-mistakes-due = { $count } zu wiederholen
puzzle-mistakes-next = { $days ->
        [1] Morgen mehr
       *[other] Mehr in { $days } Tagen
    }
puzzle-mistakes-left = { $count ->
        [0] Für heute geschafft
       *[other] Noch { $count }
    }
puzzle-mistakes-done = Heute ist nichts fällig. Ein Fehler kommt nach einem Tag oder später wieder, damit du siehst, ob es sitzt.
puzzle-mistakes-empty = Hier kommen verpasste Siege aus deinen Partien wieder und Rätsel, die du nicht geschafft hast.
puzzle-comes-back = { $days ->
        [1] Diese Stellung kommt morgen wieder.
       *[other] Diese Stellung kommt in { $days } Tagen wieder.
    }
puzzle-learned = Diese Stellung sitzt und kommt nicht wieder.

## The three-minute run

puzzle-run = 3-Minuten-Sprint
puzzle-run-best = { $best ->
        [0] Gegen die Uhr
       *[other] Rekord: { $best }
    }
puzzle-run-rules = Finde in jedem Rätsel nur den Gewinnzug. Drei falsche Züge beenden den Sprint. Die Uhr läuft ab deinem ersten Zug.
puzzle-run-score = Punkte: { $score }
puzzle-run-strikes = Fehler: { $strikes } von { $most }
puzzle-run-right = Richtig!
puzzle-run-answer = Der Gewinnzug war hier { $square }.
puzzle-run-over = { $time ->
        [yes] Die Zeit ist um.
       *[no] Drei Fehler.
    } { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
puzzle-run-record = Dein neuer Rekord!
puzzle-run-to-beat = { $best ->
        [0] Die ersten sind die leichtesten, also schau sie dir gut an.
       *[other] Dein Rekord ist { $best }.
    }
puzzle-run-again = Neuer Sprint
puzzle-run-ended = Sprint beendet. Punkte: { $score }
puzzle-run-end = Beenden
puzzle-run-leave-question = Diesen Sprint beenden?
puzzle-run-leave-warning = Deine bisherigen Punkte zählen trotzdem.

## The daily puzzle

puzzle-daily = Tagesrätsel
puzzle-daily-solved = Heute gelöst
puzzle-daily-shown = Morgen gibt es ein neues
puzzle-streak = { $days ->
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
puzzle-share = Teilen
puzzle-shared = { $slips ->
        [0] QBF-Tagesrätsel vom { $date }: ohne Fehlversuch gelöst.
        [one] QBF-Tagesrätsel vom { $date }: nach 1 Fehlversuch gelöst.
       *[other] QBF-Tagesrätsel vom { $date }: nach { $slips } Fehlversuchen gelöst.
    } Tage in Folge: { $days }.
puzzle-calendar = Kalender
puzzle-streak-now = { $days ->
        [0] Löse täglich, so entsteht eine Serie.
        [one] Deine Serie: 1 Tag.
       *[other] Deine Serie: { $days } Tage.
    }
puzzle-month-earlier = Voriger Monat
puzzle-month-later = Nächster Monat
puzzle-month-solved = Am selben Tag gelöst: { $solved }. Später gelöst: { $late }.
puzzle-play-day = { $date } spielen
puzzle-day-solved = Gelöst
puzzle-day-late = Später gelöst
puzzle-day-shown = Lösung gezeigt
puzzle-date = { $month ->
        [1] { $day }. Januar
        [2] { $day }. Februar
        [3] { $day }. März
        [4] { $day }. April
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. August
        [9] { $day }. September
        [10] { $day }. Oktober
        [11] { $day }. November
       *[other] { $day }. Dezember
    }
puzzle-month = { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[other] Dezember { $year }
    }
puzzle-weekday = { $day ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[other] So
    }

## A puzzle

puzzle = Rätsel
puzzle-task = { $colour } zieht und gewinnt
puzzle-task-detail = Finde den einzigen Zug, der gewinnt.
puzzle-task-again = Hier lagst du schon einmal falsch. Finde einen Zug, der gewinnt.
puzzle-task-late = Das war das Rätsel vom { $date }. Es zählt also nicht für deine Serie.
puzzle-task-hold = { $colour } zieht und wehrt sich
puzzle-task-hold-detail = { $opponent } steht auf Gewinn, soll es aber schwer haben. Finde die eine Verteidigung, die am längsten hält.
puzzle-task-choose = Wechseln oder bei Blau bleiben?
puzzle-task-choose-detail = Rot hat die Wurzel gesetzt. Wähle die Farbe, die bei bestem Spiel gewinnt.
puzzle-task-judge = { $colour } ist am Zug. Wer gewinnt?
puzzle-task-judge-detail = Das Feld der Wurzel zeigt, wer auf Sieg stand. Hat der letzte Zug das verspielt?
puzzle-task-count = Rots Treppe muss in einer Ecke enden, also braucht Rot die Wurzel auf einer langen Diagonale: gleich weit von den zwei nächsten Rändern.
puzzle-side-wins = { $side } gewinnt
puzzle-switch = Zu Rot wechseln
puzzle-stay = Bei Blau bleiben
puzzle-no-move = Hier ist kein Zug gesucht. Wähle mit den Schaltflächen eine Farbe.
puzzle-hollow-buds = Du kannst auch auf eine hohle Knospe setzen. Das erobert nie die Wurzel, sperrt aber die Knospen daneben.
puzzle-crosses = Ein Kreuz zeigt eine Knospe, die gesperrt wird.
puzzle-keep-going = Gut. Weiter so
puzzle-answered = { $opponent } hat mit { $reply } geantwortet. Du kannst den Sieg weiterhin erzwingen.
puzzle-replied = { $opponent } hat mit { $reply } geantwortet.
puzzle-copy = Jede Knospe hatte jenseits der gestrichelten Linie einen Zwilling, also gewinnt Nachahmen.
puzzle-still-there = Du kannst den Sieg weiterhin erzwingen.
puzzle-looking = Die Lösung wird gesucht …
puzzle-thinking = { $opponent } denkt nach …
puzzle-loses = Dieser Zug verliert
puzzle-loses-sooner = Dieser Zug verliert schneller
puzzle-wins-next-turn = Jetzt gewinnt { $opponent } spätestens im nächsten Zug, was du auch tust.
puzzle-wrong-side = Diese Farbe verliert
puzzle-ended = Der Zug hat die Partie beendet, und die Wurzel gehört { $opponent }.
puzzle-solved = Gelöst!
puzzle-solved-daily = { $days ->
        [one] Gelöst! Deine Serie beginnt
       *[other] Gelöst! { $days } Tage in Folge
    }
puzzle-solved-late = Gelöst! Das war das Rätsel vom { $date }
puzzle-solved-shown = Gelöst, mit gezeigter Lösung
puzzle-held = Jeder andere Zug verliert in höchstens zwei Zügen.
puzzle-mirrored = Danach hatte jede Knospe einen Zwilling, und Blau konnte durch bloßes Nachahmen gewinnen.
puzzle-climbed = Das war eine Stufe einer Treppe.
puzzle-show-why = Warum?
puzzle-twins = Dann hat jede Knospe einen Zwilling mit demselben Buchstaben. Blau gewinnt durch Nachahmen.
puzzle-stairs-top = Das ist die letzte Stufe der markierten Treppe.
puzzle-stairs-won = Steigen beide die Treppe weiter hinauf, gewinnst du auf { $top }.
puzzle-stairs-lost = Verlass die Treppe rechtzeitig, denn bis { $top } weiterzusteigen verliert.
puzzle-stairs-open = Diese Stufe bewahrt deinen Sieg, auch wenn die Treppe auf { $top } endet, bevor die Wurzel gesichert ist.
puzzle-stairs-lit = Die bisherige Treppe ist markiert.
puzzle-can-wait = Die Wurzel gehört schon dir, also kannst du warten.
puzzle-root-on = Auf { $size } kann Rot mit jeder Wurzel auf einer langen Diagonale den Sieg erzwingen, so auch mit { $root }.
puzzle-root-corner = Auf { $size } kann Rot den Sieg aus einer Ecke wie { $root } erzwingen, wo eine lange Diagonale endet.
puzzle-root-off = Auf { $size } kann Blau bei jeder Wurzel abseits der langen Diagonalen den Sieg erzwingen, so auch bei { $root }.
puzzle-first-move = Ein Weg zum Sieg beginnt mit { $square }.
puzzle-last-move-kept = Mit dem letzten Zug hat { $winner } diesen Sieg bewahrt.
puzzle-has-winning-move = { $winner } hat noch immer einen Gewinnzug.
puzzle-root-thrown = { $loser } stand also auf Sieg, bis { $square } ihn verspielte.
puzzle-missed-move = { $square } hätte den Sieg bewahrt
puzzle-rating-brief = Deine Wertung: { $rating } ({ $change })
puzzle-rating-same = Deine Wertung bleibt bei { $rating }.
puzzle-left = Das Rätsel zählt als nicht geschafft, deine Wertung liegt jetzt bei { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Deine Wertung steigt um { $by } auf { $rating }.
       *[no] Deine Wertung sinkt um { $by } auf { $rating }.
    }
puzzle-play-it-out = Ausspielen
puzzle-best-play = { $winner } gewinnt bei bestem Spiel
puzzle-playing-out = Der Computer spielt beide Seiten.
puzzle-played-out = Der Computer hat beide Seiten gespielt, und { $winner } hat gewonnen.
puzzle-hint = Tipp
puzzle-hint-question = Einen Tipp holen?
puzzle-hint-warning = Wenn du es dann löst, liegt deine Wertung bei { $hinted } statt bei { $clean }. Ein Abbruch zählt als nicht geschafft.
puzzle-hint-cost = Ohne den Tipp läge sie bei { $clean }.
puzzle-hint-root = Eine Wurzel auf einer gestrichelten Linie begünstigt Rot, jede andere Blau.
puzzle-hint-last-move = Das zeigt, wer auf Sieg stand. Prüfe nun den letzten Zug.
puzzle-hint-stairs = Folge der markierten Treppe. Welche Knospe ist die nächste Stufe, und wo würde die Treppe enden?
puzzle-hint-mirror = Die gestrichelte Linie ist ein Spiegel. Zieh so, dass jede Knospe drüben einen Zwilling hat.
puzzle-shortlist = Vergleiche { $squares }. Einer dieser Züge ist richtig.
puzzle-answer = Lösung
puzzle-play-answer = Spiel den Zug, dann geht es weiter.
puzzle-show-warning = Es zählt dann nicht als gelöst, aber unter „Deine Fehler“ bekommst du einen neuen Versuch.
puzzle-show-cost = Deine Wertung geht von { $before } auf { $after }.
puzzle-show-warning-daily = Das heutige Rätsel zählt dann nicht als gelöst, und das beendet eine Serie.
puzzle-show-warning-mistake = Diese Stellung kommt morgen wieder.
puzzle-learn-idea = Motiv lernen
puzzle-lesson = Lektion
puzzle-review = Auswerten

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = das Feld liegt außerhalb des { $size }-Bretts
illegal-taken = das Feld ist besetzt
illegal-touches-none = das Feld grenzt an keinen Stein
illegal-touches-several = das Feld grenzt an mehr als einen Stein
illegal-switch = der Wechsel ist nur direkt nach der Wurzel erlaubt
illegal-game-over = die Partie ist schon vorbei

## Why a record cannot be read

unread-too-large = die Eingabe ist größer als 1 MB, zu groß für eine Notation
unread-not-text = das ist keine Textdatei, also auch keine Notation
unread-no-game = keine Partie gefunden: erwartet werden Züge wie „e5 d5“, ein Link oder JSON von Abstract Play
unread-several-games = hier steht mehr als eine Partie: bitte immer nur eine angeben
unread-other-game = das ist eine Notation von „{ $name }“, nicht von QBF
unread-bad-size = Größe „{ $text }“: die Brettgröße muss 7, 9, 11 oder 13 sein
unread-notation = die Kopfzeile „Notation: { $name }“ ist unbekannt: die einzige Notation ist „variations and notes“
unread-two-sizes = die Notation nennt zwei Brettgrößen, { $first } und { $second }
unread-other-size = die Notation hat die Brettgröße { $own }, verlangt war aber { $asked }
unread-json = das JSON ist nicht lesbar: { $detail }
unread-json-stack = das JSON ist nicht lesbar: sein „stack“ beginnt nicht mit dem leeren Brett
unread-json-variant = das JSON ist nicht lesbar: die Variante „{ $name }“ ist unbekannt
unread-json-switch = das JSON ist nicht lesbar: „{ $text }“ sagt nicht, ob die Farben gewechselt wurden
unread-json-unknown = dieses JSON ist unverständlich: es hat keine „moves“ und ist kein Partiestand von Abstract Play
unread-archive = hier steht mehr als eine Partie: das Archiv enthält { $games } QBF-Partien, bitte immer nur eine angeben
unread-archive-too-large = das Archiv enthält { $games } QBF-Partien, lesbar sind höchstens { $limit }
unread-archive-of-others = { $games ->
        [one] die einzige Partie in diesem Archiv ist keine QBF-Partie
       *[other] keine der { $games } Partien in diesem Archiv ist eine QBF-Partie
    }
unread-unpaired = in den Varianten und Notizen steht ein „{ $mark }“ ohne Gegenstück
unread-move = Zug { $number } in Spielreihenfolge, „{ $text }“: { $cause }
unread-move-of-variation = Zug { $number } einer Variante, „{ $text }“: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = kein Zug (ein Zug ist ein Feld wie e5 oder swap oder resign)
bad-move-interruption = kein Zug, obwohl weitere Züge folgen
bad-move-off-assumed-board = das Feld liegt außerhalb des 9×9-Bretts (ohne Größenangabe wird 9 angenommen)
bad-move-stray-number = weder ein Zug noch die nächste Zugnummer
bad-move-misnumbered = er trägt die Nummer { $number }, davor fehlt also ein Zug oder ist einer zu viel
bad-move-resigns-out-of-turn = aufgeben kann nur, wer am Zug ist, und das ist { $colour }
bad-move-timeout-out-of-turn = auf Zeit verlieren kann nur, wer am Zug ist, und das ist { $colour }
bad-move-timeout-in-variation = nur die Partie selbst kann auf Zeit verloren gehen

## The limits of variations

variations-unknown-position = diese Stellung kommt in den Varianten nicht vor
variations-too-many-moves = Varianten fassen höchstens { $limit } Züge
variations-note-too-long = eine Notiz fasst höchstens { $limit } Zeichen, alle Notizen zusammen { $total }

## What the reader assumed or left out

reading-size-assumed = die Brettgröße fehlt, daher wird 9×9 angenommen
reading-size-guessed = die { $side } vor dem ersten Zug wurde als Brettgröße gelesen
reading-skipped = { $lines ->
        [one] „{ $text }“ wurde nicht als Zugfolge gelesen
       *[other] { $lines } Zeilen, etwa „{ $text }“, wurden nicht als Zugfolge gelesen
    }
reading-labelled = was auf „{ $label }“ folgt, wurde als Zugfolge gelesen
reading-link-cut-short = der Link endet mit „…“, daher fehlen vielleicht die letzten Züge
reading-stopped = die Partie wurde vorzeitig beendet ({ $why }) und bleibt, wie sie stand
reading-resigned-out-of-turn = { $loser } hat aufgegeben, als { $mover } am Zug war, daher bleibt die Partie, wie sie stand
reading-result-differs = laut Notation gewinnt { $winner }, aber die Züge ergeben das nicht
reading-exploration-left-out = nur die Hauptvariante wurde gelesen, nicht die anderen Varianten aus dem Playground
reading-games-left-out = { $games ->
        [one] eine Partie des Archivs wurde ausgelassen: { $cause }
       *[other] { $games } Partien des Archivs wurden ausgelassen. Bei der ersten: { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = In die Zwischenablage kopiert.
clipboard-empty = Kopiere zuerst etwas. In der Zwischenablage ist kein Text.
file-saved = Als { $file } gespeichert.
file-not-saved = Die Datei ließ sich nicht speichern: { $cause }.
file-nothing-saved = Es wurde nichts gespeichert.
file-not-opened = { $file } ließ sich nicht öffnen: { $cause }.
file-no-chooser = Füge stattdessen den Text der Datei ein. Dieser Desktop hat keine Dateiauswahl.

## Why nothing can be saved

storage-denied = Dieser Browser erlaubt hier kein Speichern.
storage-full = Der Speicher ist voll oder gesperrt.
store-no-folder = Starte QBF mit --data-dir. Es hat keinen Benutzerordner zum Speichern gefunden.
store-in-use = QBF läuft schon. Schließ das andere Fenster, dann speichert dieses.
store-not-copied = { $file } ließ sich nicht lesen, weil das Kopieren fehlschlug: { $cause }.
store-damaged = { $file } ist beschädigt.
store-not-open = Die gespeicherten Daten ließen sich nicht öffnen.
store-not-written = Die Daten ließen sich nicht schreiben. Vielleicht ist der Datenträger voll.
store-read-only = In { $folder } lässt sich nicht schreiben: { $cause }.
store-part-newer = { $part ->
        [games] Deine Partien stammen aus einer neueren QBF-Version und bleiben unverändert.
        [analyses] Deine Analysen stammen aus einer neueren QBF-Version und bleiben unverändert.
        [settings] Deine Optionen stammen aus einer neueren QBF-Version und bleiben unverändert.
       *[other] Ein Teil deines Fortschritts stammt aus einer neueren QBF-Version und bleibt unverändert.
    }
store-part-damaged = { $part ->
        [games] Die Daten deiner Partien sind beschädigt und bleiben unverändert.
        [analyses] Die Daten deiner Analysen sind beschädigt und bleiben unverändert.
        [settings] Die Daten deiner Optionen sind beschädigt und bleiben unverändert.
       *[other] Ein Teil deines gespeicherten Fortschritts ist beschädigt und bleibt unverändert.
    }
store-set-aside = Die beschädigten Daten liegen jetzt unter { $place }.
store-not-set-aside = Die beschädigten Daten ließen sich nicht beiseitelegen. { $reason }

## Closing a text box that has something new in it

draft-title = Deinen Text speichern?
draft-discard = Verwerfen
draft-resume = Weiterschreiben

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = es gibt kein Display, auf dem sich ein Fenster öffnen ließe (qbf-engine braucht keines)
start-bad-display = das Display ließ sich nicht öffnen. Läuft es, und sind seine Bibliotheken installiert? [{ $cause }]
start-no-graphics = keine nutzbare Grafik gefunden. QBF braucht { $system ->
        [windows] DirectX 12 oder Vulkan
        [macos] Metal
       *[other] Vulkan oder OpenGL 3.3
    }. Aktualisiere deinen Grafiktreiber oder spiel im Browser.
start-failed = QBF kann nicht starten: { $fault }

## Languages

language = Sprache
language-model-made = Die Übersetzungen hat ein KI-Modell aus dem Englischen erstellt. Sie können Fehler enthalten.
language-coming = { $language } wird geladen …
language-not-fetched = { $language } ließ sich nicht laden. Prüfe deine Verbindung und wähle die Sprache noch einmal.
language-unknown = Die Sprache, die dieser Link verlangt, gibt es in QBF nicht.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, ein Spiel von Mark Steere
page-description = Lass den Baum wachsen. Erobere die Wurzel. Ein Brettspiel ohne Zufall und ohne Remis, gegen den Computer oder mit Freunden.
page-preview = Eine Partie QBF, zu einem blühenden Baum gewachsen
page-picture = Auf dem Brett wächst ein Baum aus roten und blauen Steinen
page-pitch = Lass den Baum wachsen. Erobere die Wurzel.
page-credit = Ein Spiel von Mark Steere
page-loading = Das Spiel wird geladen
page-rule = Bau an einen gegnerischen Stein an, um ihn zu erobern. Eroberungen laufen nach innen, und du gewinnst, wenn die Wurzel am Ende dir gehört.
page-canvas = QBF-Brett. Mit den Pfeiltasten bewegst du dich, Enter setzt einen Stein, Tab führt zu den Schaltflächen. Das Fragezeichen listet die Tasten auf.
page-moves = Züge
page-invitation = Einladung
page-away = Die Tastatur steuert das Spiel gerade nicht. Geh mit Tab zurück oder klick hinein.
page-no-script = Schalte JavaScript ein und lade die Seite neu. QBF braucht es.
page-open-title = Partie oder Backup öffnen
page-record = Notation
page-paste-here = Füge hier eine Einladung, eine Notation, einen Link oder JSON von Abstract Play ein.
page-text-to-share = Text zum Teilen
page-reload = Neu laden
page-open = Öffnen
page-choose-file = Datei wählen
page-share = Teilen
page-copy = Kopieren
page-send = Senden …
page-done = Fertig
page-save = Speichern
page-cancel = Abbrechen
page-too-old = Aktualisiere deinen Browser und prüfe, ob WebGL2 und WebAssembly eingeschaltet sind. Bei Safari ist mindestens Version 16.4 nötig.
page-no-graphics = Schalte die Grafikbeschleunigung ein oder probier einen anderen Browser. QBF braucht WebGL2.
page-not-downloaded = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung und lade neu.
page-not-started = Das Spiel ließ sich nicht herunterladen oder starten ({ $cause }). Prüfe deine Verbindung und lade neu.
page-crashed = Im Spiel ist etwas schiefgegangen. Lade neu, um weiterzumachen.
page-graphics-lost-again = Schließ ein paar andere Tabs und lade dann neu. Der Browser entzieht dem Spiel immer wieder die Grafik.
page-graphics-lost-offline = Der Browser hat dem Spiel die Grafik entzogen. Es geht weiter, sobald du wieder online bist.
page-copied = In die Zwischenablage kopiert.
page-copy-by-hand = Markiere den Text und kopiere ihn selbst.
page-press-copy = Drück „Kopieren“ oder markiere den Text und kopiere ihn selbst.
page-share-text = Kopiere das und schick es weiter.
page-share-record = Schick diese Notation an Freunde. Sie öffnen sie mit „Notation“, dann „Einfügen“.
page-share-link = Schickt euch diesen Link hin und her, um zu spielen. Er enthält die ganze Partie.
page-downloaded = Du findest { $file } in deinen Downloads.
page-file-not-opened = Diese Datei ließ sich nicht öffnen.
page-call = ● { $news } – QBF
page-no-notifications = Du hörst stattdessen einen Ton. Dieser Browser erlaubt hier keine Benachrichtigungen.
