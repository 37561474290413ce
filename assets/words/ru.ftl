### Всё, что говорит QBF, по-русски. Перевод выполнен языковой моделью.
### This translation is model-made.
###
### К игроку обращаемся на «вы». О других игроках пишем в настоящем времени («Аня сдаётся»), чтобы не угадывать род.
### Цвета — во множественном числе, как в шашках: «красные», «синие». Сам цвет пишется с прописной буквы,
### а его падежи (FORM) — со строчной. Имя, которое ввёл игрок, не склоняется: у него нет атрибута .declines.
### Итог партии пишем в прошедшем времени: род берём из .gender, а перед введённым именем ставим слово «игрок».
###
### Словарь
### root = корень
### checker = шашка
### square = поле
### bud = почка
### branch = ветка
### tip = верхушка
### parent = родитель
### child = потомок
### grow from = вырастить из, ходить от
### claim = захватить, захват
### claim back = отбить
### owner = владелец («корень у синих»)
### close = закрыть
### open = открытый
### fill = занять
### settled = закреплён
### lit = отмеченный
### dead end = тупик
### claim and close = захват с закрытием
### staircase = лестница
### step = ступенька
### poisoned = отравленный
### waiting move = выжидательный ход
### switch = смена цвета («взять красные», «остаться синими»)
### long diagonal = большая диагональ
### mirror = зеркало
### twin = двойник
### force a win = форсированный выигрыш
### solved (root) = просчитан
### game = партия
### dealt opening = дебют по жребию
### undo = вернуть ход
### record = запись
### backup = резервная копия
### grove = роща
### review = разбор
### analysis = анализ
### line, variation = вариант
### turning point = перелом
### puzzle = задача
### idea = приём
### run = штурм
### streak = серия
### relay = сервер
### the other player = соперник
### host = хозяин партии
### challenge = вызов
### stranger = незнакомый соперник
### slow game = заочная партия
### queued move = предварительный ход
### claim the win = потребовать победу
### lobby = лобби

language-name = Русский

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } и { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = { $case ->
        [title] Красные
        [genitive] красных
        [dative] красным
        [instrumental] красными
       *[nominative] красные
    }
-blue = { $case ->
        [title] Синие
        [genitive] синих
        [dative] синим
        [instrumental] синими
       *[nominative] синие
    }
colour-red = { -red(case: "title") }
    .nominative = { -red }
    .genitive = { -red(case: "genitive") }
    .dative = { -red(case: "dative") }
    .instrumental = { -red(case: "instrumental") }
    .feminine = красная
colour-blue = { -blue(case: "title") }
    .nominative = { -blue }
    .genitive = { -blue(case: "genitive") }
    .dative = { -blue(case: "dative") }
    .instrumental = { -blue(case: "instrumental") }
    .feminine = синяя
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
move-switch = смена
move-resign = сдача

## Settings

theme-felt = Сукно
theme-night = Ночь
theme-paper = Бумага
toggle-show-owners = Показывать владельцев
toggle-confirm-moves = Подтверждать ходы
toggle-sound = Звук
toggle-colour-blind = Режим для дальтоников
toggle-reduced-motion = Меньше анимации
toggle-coach = Тренер: предупреждать о зевках
toggle-show-settled = Выделять закреплённые ветки
toggle-mark-root-takers = Отмечать звёздочкой ходы, захватывающие корень
toggle-show-closing = Зачёркивать почки, которые закроет ход
pace-slow = Медленный
    .nominative = медленный
pace-steady = Средний
    .nominative = средний
pace-fast = Быстрый
    .nominative = быстрый
seconds-short = { $seconds } с

## Buttons that many dialogs have

more = Ещё
close = Закрыть
cancel = Отмена
save = Сохранить
back = Назад
home = Главная

## Keys

key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Ctrl+{ $letter }
    }

## Home

home-tab = Игра
home-pitch = Растите дерево. Захватите корень. Автор{"\u00a0"}игры{"\u00a0"}— Mark Steere.
home-next-theme = Сменить тему на «{ $theme }»
home-play = Играть с { FORM($opponent, "instrumental") }
home-continue = Доиграть с { FORM($opponent, "instrumental") }
home-challenge = Сразиться с { FORM($opponent, "instrumental") }
home-set-up = Выбрать доску, дебют и кто начинает
home-character = { $level ->
        [1] Только учится. Любит ходить от вашей последней шашки.
        [2] Азартный. Обожает захватывать корень, а думает лишь в конце.
        [3] Беззаботный. Растёт вширь и любит открывать новые почки.
        [4] Непоседа. Тянется к краю, а за ум берётся к середине партии.
        [5] Цепкий. Любит закрывать почки и рано строит планы.
        [6] Надёжный. Держится ближе к корню и редко ошибается.
        [7] Зоркая. Взвешивает каждый ход и любит расти ввысь.
       *[8] Увидит выигрыш — уже не упустит.
    }
home-stars = Звёзды: { $won } из { $all }
home-next-star = Дальше: победа на { $board }
home-rating-on = { $points }{"\u00a0"}на{"\u00a0"}{ $board }
home-all-stars = Все три звезды ваши
home-lesson = Урок: { $chapter }
home-lesson-why = { $opponent } выигрывает раз за разом. Этот урок поможет.
home-convert = Дожать Мастера
home-convert-detail = Начните с выигранной позиции
home-even-detail = Играет в силу вашего рейтинга
home-invite = Позвать друга
home-invite-detail = Без регистрации
home-other-games = Другие игры
home-other-games-detail = Играйте здесь или смотрите
home-last-game = Открыть последнюю партию

## Unfinished games

home-game-numbered = { $players } ({ $number })
    .instrumental = { FORM($players, "instrumental") } ({ $number })
home-your-move = Ваш ход
home-discard = { $solo ->
        [yes] Удалить партию с { FORM($game, "instrumental") }
       *[no] Удалить партию: { $game }
    }
home-discard-title = Удалить эту партию?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] Партия уже идёт, поэтому вам засчитают поражение, а рейтинг снизится.
       *[no] Вернуть её будет нельзя.
    }

## New game

new-game = Новая партия
new-game-start = Начать
new-game-kind = Режим
new-game-computer = Компьютер
new-game-even = На равных
new-game-even-detail = Компьютер играет в силу вашего рейтинга, так что вы будете выигрывать примерно половину партий.
new-game-friend = Вдвоём
new-game-watch = Смотреть
new-game-two-people = Двое ходят по очереди на этом экране.
new-game-opponent = Соперник
new-game-first-player = Первый игрок
new-game-second-player = Второй игрок
new-game-first-move = Первый ход
new-game-you-start = Начинаете вы
new-game-opponent-starts = Начинает { FORM($opponent, "nominative") }
new-game-board = Доска
new-game-opening = Дебют
new-game-empty = Пустая доска
new-game-dealt = Жребий
new-game-dealt-detail = Первые ходы уже сделаны за вас, и трудно сказать, у кого лучше. В реванше дебют тот же, но за другую сторону.
new-game-convert = Выигранная позиция
new-game-convert-detail = У вас доказанный выигрыш, а Мастер защищается. Каждая позиция труднее предыдущей, на рейтинг они не влияют. { $count ->
        [0] На этой доске вы пока не довели до победы ни одной.
       *[other] На этой доске доведено до победы: { $count }.
    }
new-game-clock = Часы: минуты + секунды на ход
new-game-no-clock = Нет
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Ваш рейтинг
rating-none = Чтобы получить рейтинг, сыграйте партию с компьютером до конца и без помощи.
rating-recent = { $change } за { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
rating-graph = График вашего рейтинга: от { $first } до { $now }
rating-provisional = Первая оценка, по { $count ->
        [one] { $count } партии
       *[other] { $count } партиям
    }.
rating-settled = По { $count ->
        [one] { $count } партии
       *[other] { $count } партиям
    }. Ваш рекорд — { $best }.

## Record

record = Запись
record-dialog-share = Поделиться
record-dialog-copy = Копировать
record-dialog-save = Сохранить файл
record-dialog-picture = Сохранить картинку
record-dialog-paste = Вставить
record-dialog-open = Открыть файл
record-dialog-copy-key = Копировать запись
record-dialog-paste-key = Вставить запись
record-dialog-empty = Вставьте или откройте запись, ссылку или файл из Abstract Play.
record-dialog-pending = Ход { $square } попадёт в запись, когда вы его подтвердите.

## Opening a record, a link or a backup

opening-refused = Не удалось прочитать
opening-nothing-changed = Ваши партии остались как были.
opening-online-copy = Это копия вашей онлайн-партии, поэтому подсказок в ней нет.
opening-choose = { $count ->
        [1] В этом файле одна партия
        [one] Выберите одну из { $count } партии
       *[other] Выберите одну из { $count } партий
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. Эту партию не удалось прочитать
opening-archive-empty = В этом архиве нет партий.
opening-archive-too-large = Архив больше { $megabytes } МБ, а такие QBF не читает.
opening-page = Страница { $page } из { $pages }
opening-page-back = Предыдущая страница
opening-page-on = Следующая страница
opening-page-far-back = Назад на { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }
opening-page-far-on = Вперёд на { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }

## Settings

settings = Настройки
settings-theme = Тема
settings-master-time = Время Мастера на ход
settings-pace = Темп игры двух компьютеров
settings-online = Игра онлайн
settings-flipped = { $on ->
        [yes] «{ $setting }»: включено.
       *[no] «{ $setting }»: выключено.
    }

## Backup

backup = Резервная копия
backup-save = Сохранить копию
backup-load = Загрузить копию
backup-loaded = Резервная копия загружена. Партии из неё — на главном экране.
backup-too-large = Резервная копия больше { $megabytes } МБ, а такие QBF не читает.
backup-damaged = Резервная копия повреждена или обрывается.
backup-newer = Эта копия сделана в более новой версии QBF.
backup-part-unknown = Часть копии повреждена или сделана в более новой версии QBF.
backup-no-room-title = Копия не поместится
backup-no-room = Ей нужно около { $needed } КБ, а в браузере осталось { $free } КБ. Удалите часть партий или анализов либо загрузите её в версии для компьютера.
backup-deleted-title = Перед загрузкой копии
backup-deleted = { $count ->
        [1] На одном из двух устройств удалили партию или анализ. Оставить здесь?
       *[other] На одном из двух устройств удалили партии или анализы, всего { $count }. Оставить их здесь?
    }
backup-keep-deleted = { $count ->
        [1] Оставить
       *[other] Оставить все
    }
backup-leave-deleted = { $count ->
        [1] Удалить
       *[other] Удалить все
    }
backup-what = Сохраните партии, успехи и настройки в один файл и загрузите его на любом устройстве.
backup-adds = Загрузка дополняет то, что уже есть. Если партию удалили на одном из устройств, вы сами решите, возвращать ли её.
backup-is-private = Никому не давайте этот файл: с ним любой сможет играть в ваших онлайн-партиях.
backup-forgets-on-closing = Перед уходом сохраните резервную копию. При закрытии этот браузер стирает данные QBF.
backup-forgets-after-a-week = Иногда сохраняйте резервную копию. Этот браузер стирает данные QBF, если не заходить семь дней.

## When saving fails

saving-stopped = Не сохраняется.
saving-strip = Не сохраняется. Почему?
saving-strip-forgets = Браузер забудет ваши партии
saving-strip-may-forget = Браузер может забыть ваши партии
saving-nearly-full = Место заканчивается
saving-advice-nearly-full = Пока всё сохраняется, но места в браузере осталось мало. Сохраните резервную копию, а потом удалите часть партий из рощи или часть анализов. Результаты останутся в зачёте.
saving-title = Не сохраняется
saving-title-again = Снова сохраняется
saving-all-saved = Всё сохранено.
saving-set-aside = Отложить в сторону
saving-advice-damage = Отложите повреждённые данные, и сохранение снова заработает. Они останутся под другим именем, а всё, что удалось прочитать, будет в игре.
saving-advice-retry = Можно играть дальше. QBF повторяет попытки и всё сохранит, как только сможет.
saving-advice-backup = Можно играть дальше. Чтобы не потерять партии и успехи, перед уходом сохраните резервную копию.

## Rules

rules = Правила
rules-title = Как играть
rules-goal-heading = Цель
rules-goal = Вы с соперником растите из шашек одно дерево. Побеждает тот, кому в конце партии принадлежит его корень. Ничьих не бывает.
rules-growing-heading = Как растёт дерево
rules-growing =
    { -red(case: "title") } начинают: ставят на любое поле корень — столбик из двух шашек. Затем игроки по очереди ставят по одной шашке своего цвета на почки. Пропускать ход нельзя.

    Почка — это пустое поле, рядом с которым сверху, снизу или сбоку стоит ровно одна шашка любого цвета. Из неё и вырастает ваша новая шашка.
rules-claiming-heading = Захват
rules-claiming =
    Чтобы захватить чужую шашку, вырастите из неё свою. Захват может пойти дальше, к корню. Кружок в чёрном кольце показывает, чья шашка сейчас.

    Идите от верхушек к корню. Красная шашка принадлежит { -red(case: "dative") }, но если хоть одна растущая из неё шашка принадлежит { -blue(case: "dative") }, то и она достаётся { -blue(case: "dative") }. С синей шашкой всё так же, только наоборот. Поэтому, чтобы отбить шашку своего цвета, нужно владеть всеми, что из неё растут.
rules-switch-heading = Смена цвета
rules-switch = Вместо своего первого хода { -blue } могут сменить цвет и дальше играть { -red(case: "instrumental") }. Тогда тот, кто поставил корень, играет { -blue(case: "instrumental") } и делает следующий ход. Поэтому выбирайте не сильный корень, а такой, который трудно оценить.
rules-settled-heading = Закреплённые шашки
rules-settled =
    Закреплённую шашку захватить уже нельзя. Шашка закрепляется, когда рядом с ней нет почек, а все растущие из неё шашки закреплены.

    Кроме того, красная шашка закрепляется, как только одна из растущих из неё закреплена за { -blue(case: "instrumental") }, а синяя — как только одна из них закреплена за { -red(case: "instrumental") }.
rules-end-heading = Конец партии
rules-end = Партия кончается, когда не осталось почек, или раньше — как только закреплён корень.
rules-credit = Автор QBF — Mark Steere. Ссылка на правила в его изложении есть в разделе «Об игре».

## Keys

keys = Клавиши
keys-row = { $keys }: { $action }
keys-moving = По доске перемещайтесь стрелками, по кнопкам — клавишей Tab. Enter ставит шашку или нажимает кнопку, Esc отменяет. { $apple ->
        [yes] Ctrl+Cmd+F — во весь экран.
       *[no] F11 — во весь экран.
    }

## About

about = Об игре
about-title = Об игре QBF
about-designer = Игру QBF (Quantified Boolean Formula, «булева формула с кванторами») придумал Mark Steere в ноябре 2026 года вместе с Claude, моделью ИИ от Anthropic. Запрограммировать её может любой, кто сохранит название и правила и укажет автора.
about-name = Считайте красную шашку операцией И, а синюю — ИЛИ, и дерево станет булевой формулой. Она истинна, когда корень принадлежит { -red(case: "dative") }.
about-edition = Это издание, версия { $version }, создано участниками проекта QBF и выходит под лицензией MIT. Его код, а также графика и звуки, которые этот код создаёт, написаны с помощью генеративного ИИ. В основе — Bevy и egui.
about-fonts = Шрифты — Inter, Fraunces и Literata (авторы одноимённых проектов) и Noto Sans CJK (Adobe), все под лицензией SIL Open Font License. Значки — Lucide (Lucide Contributors), под лицензией ISC.
about-site = Mark Steere и его игры: marksteeregames.com
about-rule-sheet = Правила от автора (PDF)

## The board

confirm-move = Сыграть { $square }
board-branches = { $count ->
        [1] Ветка корня
       *[other] Ветки корня
    }
board-branch = { $settled ->
        [yes] Ветка { $square } закреплена за { FORM($owner, "instrumental") }
       *[no] Ветка { $square } у { FORM($owner, "genitive") }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] Корень у { FORM($owner, "genitive") }: они захватили его через потомка { $child }.
       *[no] Шашка { $square } у { FORM($owner, "genitive") }: они захватили её через потомка { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] Корень у { FORM($owner, "genitive") }: им принадлежит его единственный потомок, { $children }.
           *[other] Корень у { FORM($owner, "genitive") }: им принадлежат все его потомки, { $children }.
        }
       *[no] { $count ->
            [1] Шашка { $square } у { FORM($owner, "genitive") }: им принадлежит её единственный потомок, { $children }.
           *[other] Шашка { $square } у { FORM($owner, "genitive") }: им принадлежат все её потомки, { $children }.
        }
    }
board-childless = { $root ->
        [yes] Корень у { FORM($owner, "genitive") }: из него ничего не растёт.
       *[no] Шашка { $square } у { FORM($owner, "genitive") }: из неё ничего не растёт.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Доска
board-square-owned = { FORM($colour, "feminine") } шашка, сейчас у { FORM($owner, "genitive") }
board-square-checker = { FORM($colour, "feminine") } шашка
board-square-open = открыто
board-square-empty = пусто
board-square-lit = { $contents }, отмечено

## The board from the keyboard

board-cursor-show = Перейти к доске
board-cursor-left = Влево по доске
board-cursor-right = Вправо по доске
board-cursor-up = Вверх по доске
board-cursor-down = Вниз по доске
board-choose = Выбрать { $square }
board-back-out = Уйти с доски

## The tree view

tree-view = Схема дерева
tree-view-close = Закрыть схему дерева
tree-view-legend = Красная: И, синяя: ИЛИ. Истина (1) у красных, ложь (0) у синих.
tree-view-no-root = Поставьте корень, и дерево начнёт расти.
tree-view-no-owners = Чтобы увидеть дерево, включите «Показывать владельцев».
tree-view-and = И
tree-view-or = ИЛИ
tree-view-true = истина
tree-view-false = ложь
tree-view-gate = { $square }: { $operator }, сейчас у { FORM($owner, "genitive") }

## A game's tree

finale-show-position = Показать позицию
finale-show-tree = Показать дерево партии

## The grove

grove-tab = Вы
grove-title = Ваша роща
grove-motto = Каждая сыгранная партия — дерево, которое в ней выросло.
grove-empty = Здесь вырастет ваше первое дерево
grove-empty-detail = Чтобы посадить его, доиграйте партию. Все доигранные партии сохраняются.
grove-play = Играть с { FORM($opponent, "instrumental") }
grove-count = { $count ->
        [1] Одна партия и дерево, которое в ней выросло.
        [one] { $count } партия, и у каждой своё дерево.
        [few] { $count } партии, и у каждой своё дерево.
       *[many] { $count } партий, и у каждой своё дерево.
    }
grove-count-of = { $count } из { $all }
grove-newer = Более новые
grove-older = Более старые
grove-won = Победа
grove-lost = Поражение
grove-day = { $days ->
        [0] сегодня
        [1] вчера
        [one] { $days } день назад
        [few] { $days } дня назад
       *[many] { $days } дней назад
    }
grove-counts = в зачёт
grove-helped = была помощь
grove-earlier = из старой версии
grove-repeated = копия, учтена один раз
grove-online = онлайн
grove-number = партия{"\u00a0"}{ $number }
grove-record = Ваш счёт с соперниками
grove-tally = { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
       *[many] { $lost } поражений
    }
grove-no-score = Счёт не открыт
grove-next = На очереди
grove-what-counts = Партия идёт в зачёт, если сыграна без подсказок, возврата ходов, разбора до её конца и замены игроков.
grove-earlier-games = В счёт { $count ->
        [one] входит ещё { $count } прежняя партия
        [few] входят ещё { $count } прежние партии
       *[many] входят ещё { $count } прежних партий
    }.
grove-filter = Фильтр
grove-filter-title = Какие партии?
grove-filter-opponent = Соперник
grove-filter-board = Доска
grove-filter-result = Результат
grove-filter-any = Все
grove-filter-online = Онлайн
grove-filter-here = Вдвоём
grove-filter-watched = Просмотр
grove-filter-show = Показать
grove-filter-clear = Все партии
grove-none-match = Таких партий у вас нет.
grove-select = Выбрать
grove-select-all = Выбрать все
grove-select-none = Снять выбор
grove-select-done = Готово
grove-selected = { $count ->
        [0] Выберите партии, чтобы сохранить или удалить их.
        [one] Выбрана { $count } партия.
        [few] Выбраны { $count } партии.
       *[many] Выбрано { $count } партий.
    }
grove-save = Сохранить файл
grove-too-many-to-save = Эти партии занимают больше { $megabytes } МБ, а такие файлы QBF не читает. Сохраните их по частям.
grove-delete = Удалить
grove-delete-title = { $count ->
        [1] Удалить эту партию?
        [one] Удалить { $count } партию?
        [few] Удалить { $count } партии?
       *[many] Удалить { $count } партий?
    }
grove-delete-text = { $count ->
        [1] Её ходы и дерево пропадут. Результат останется в зачёте.
       *[other] Их ходы и деревья пропадут. Результаты останутся в зачёте.
    }
grove-deleted = { $count ->
        [1] Партия удалена.
        [one] Удалена { $count } партия.
        [few] Удалены { $count } партии.
       *[many] Удалено { $count } партий.
    }
tree-truth = { $red ->
        [yes] 1
       *[no] 0
    }

## A game

game-seat-to-move = Ход { FORM($colour, "genitive") }
game-seat-won = Победа { FORM($colour, "genitive") }
game-clock = Часы { FORM($colour, "genitive") }: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Ваш ход
       *[no] Ход { FORM($colour, "genitive") }
    }
game-call-newcomer = { $you ->
        [yes] Ваш ход: выберите почку
       *[no] Ход { FORM($colour, "genitive") }: выберите почку
    }
game-call-root = { $you ->
        [yes] Поставьте корень на любое поле
       *[no] { $colour }, поставьте корень на любое поле
    }
game-call-switch = Взять { -red } или остаться { -blue(case: "instrumental") }?
game-thinking = { $name } думает…
game-paused = Пауза, ход { FORM($colour, "genitive") }
game-pending = Поставить на { $square }?
game-pending-root = Поставить корень на { $square }?
game-pending-claim = { $owner } захватят корень.
game-pending-no-claim = Корень останется у { FORM($owner, "genitive") }.

## A game: what has happened

game-aim = Вы победите, если в конце корень будет вашим.
game-placed-root = { $you ->
        [yes] Вы поставили корень на { $square }.
       *[no] { $name } ставит корень на { $square }.
    }
game-switched = { $you ->
        [yes] Вы взяли { -red }.
       *[no] { $name } берёт { -red }.
    }
game-is-blue-now = { $you ->
        [yes] Теперь вы играете { -blue(case: "instrumental") }.
       *[no] { $name } теперь играет { -blue(case: "instrumental") }.
    }
game-played = { $you ->
        [yes] Вы сыграли { $square }.
       *[no] { $name } играет { $square }.
    }
game-claimed-root = { $you ->
        [yes] Вы сыграли { $square } и захватили корень.
       *[no] { $name } играет { $square } и захватывает корень.
    }
game-root-through = Корень у { FORM($owner, "genitive") } благодаря { $branches }.
game-claim-one = { $count ->
        [1] Захватите эту ветку — и корень ваш.
       *[other] Захватите любую из этих веток — и корень ваш.
    }
game-claim-one-or-grow = { $count ->
        [1] Захватите эту ветку или начните новую.
       *[other] Захватите любую из этих веток или начните новую.
    }
game-claim-all = { $count ->
        [1] Захватите эту ветку — и корень ваш.
        [2] Захватите обе ветки — и корень ваш.
       *[other] Захватите все эти ветки — и корень ваш.
    }

## A game: tips for a newcomer

game-tip-root = Из него вырастет дерево шашек. Вы победите, если в конце корень будет вашим.
game-tip-switch = Первый ход даёт перевес, поэтому один раз вы можете вместо хода забрать этот красный корень себе.
game-tip-claim = { $name } растит { $child } из шашки { $parent } и так захватывает её: взгляните на кольцо. Вы тоже так можете. Чтобы захватить чужую шашку, вырастите из неё свою.
game-tip-buds = Почка — зелёное поле, рядом с которым ровно одна шашка. Захват может идти от шашки к шашке до самого корня.
game-tip-bands = Полоса вдоль ветки показывает, чья она. Ветки с жирной каймой решают судьбу корня. Чтобы захватить такую, ходите от её верхушки.
game-tip-closed = На { $square } теперь не пойти: рядом больше одной шашки. Попробуйте закрыть поле, которое нужно сопернику.
game-tip-settled = Ветка, которую уже не захватить, закреплена. Синим для победы хватит одной закреплённой ветки корня. Красным нужны все.
game-first-switch = { $name } забирает корень
game-first-switch-why = Первый ход даёт перевес, поэтому второй игрок может один раз вместо хода сменить цвет.
game-first-switch-what = { $name } считает ваш корень хорошим и берёт { -red }. Теперь вы играете { -blue(case: "instrumental") }, и ход ваш. Вырастите шашку из корня, чтобы захватить его.
game-first-switch-answer = Играть { -blue(case: "instrumental") }

## A game: tools

game-switch = Взять { -red }
game-stay = Остаться { -blue(case: "instrumental") }
game-undo = Вернуть
game-hint-because = Подсказка. { $why }
game-redo = Повторить
game-hint = Подсказка
game-resign = Сдаться
game-review = Разбор
game-pause = Пауза
game-resume = Продолжить
game-step = Шаг
game-pace = Темп: { FORM($pace, "nominative") }
game-players = Игроки
game-change-player = Заменить игрока за { FORM($colour, "genitive") }
game-who-plays = Кто играет { FORM($colour, "instrumental") }
game-person = Человек
game-undo-question = Вернуть ход?
game-hint-question = Взять подсказку?
game-review-question = Разобрать, не доиграв?
game-players-question = Заменить игрока?
game-stops-counting = Играть дальше можно, но партия уже не принесёт звёзд и не повлияет на рейтинг.
game-resign-question = Сдать партию?
game-resign-warning = Победит { FORM($name, "nominative") }.

## A game: hints and the coach

game-hint-coming = Мастер ищет подсказку…
game-hint-switch = Подсказка: возьмите { -red }.
game-hint-stay = Подсказка: останьтесь { -blue(case: "instrumental") }.
game-hint-root = Подсказка: сыграйте { $square }. Это с учётом того, что соперник может сменить цвет.
game-hint-play = Подсказка: сыграйте { $square }.
game-hint-wins = Это доказанный выигрыш.
game-hint-loses = Против точной игры не спастись, но так упорнее всего.
game-coach-threw-away = { $switch ->
        [yes] Смена цвета упустила выигрыш
       *[no] Ход { $square } упустил выигрыш
    }
game-coach-had-a-win = Теперь у компьютера форсированный выигрыш.
game-coach-refutes = Теперь компьютер форсированно выигрывает, начиная с { $reply }.
game-coach-loses = Ход { $square } сразу проигрывает
game-coach-other-moves = У вас есть ход, который продолжает борьбу.
game-coach-cost = Если вернуть ход, партия не принесёт звёзд и не повлияет на рейтинг.
game-take-back = Вернуть ход
game-play-on = Играть дальше

## A game: looking back

game-look-back = Прошлые ходы
game-look-at = Посмотреть: { $played }
game-switched-root = { $square }*
game-first-move = Начало партии
game-previous-move = Предыдущий ход
game-next-move = Следующий ход
game-latest-move = К партии
game-looking-back = { $number ->
        [0] Просмотр: начало партии
       *[other] Просмотр: ход { $number } из { $total }
    }
game-return-to-move = Ваш ход. Вернитесь к партии, чтобы его сделать.
game-nothing-changes = Просмотр ничего не меняет в партии.

## A game: the end

game-resigned = { $you ->
        [yes] Вы сдались.
       *[no] { $name } сдаётся.
    }
game-out-of-time = { $you ->
        [yes] У вас вышло время.
       *[no] { $name } проигрывает по времени.
    }
game-one-settled = { $you ->
        [yes] Ваша ветка { $square } закреплена, и корень навсегда ваш.
       *[no] Ветка { FORM($colour, "genitive") } на { $square } закреплена, и корень навсегда у них.
    }
game-all-settled = { $you ->
        [yes] Все ветки закреплены за вами, а значит, и корень тоже.
       *[no] Все ветки закреплены за { FORM($colour, "instrumental") }, а значит, и корень тоже.
    }
game-no-buds = { $you ->
        [yes] Почек не осталось, и корень ваш.
       *[no] Почек не осталось, и корень у { FORM($colour, "genitive") }.
    }
game-was-helped = Звёзды и рейтинг дают только за партии, сыгранные с самого начала и без помощи.
game-new-star = Новая звезда!
game-last-star = Все три звезды!
game-first-rating = Ваш первый рейтинг
game-first-rating-line = Ваш первый рейтинг — { $points }
game-tree-tap = Нажмите на дерево, чтобы увидеть доску.
game-rating-change = Рейтинг { $change }
game-rating-line = Рейтинг { $points } ({ $change })
game-play-next = Играть с { FORM($name, "instrumental") } на { $board }
game-play-even-again = Ещё партию на равных
game-next-position = Следующая позиция
game-same-position = Теперь без помощи
game-turning-point = Где был перелом
game-rematch = Реванш
game-share = Поделиться
game-share-title = Поделиться партией
game-share-picture = Картинка
game-share-picture-detail = Дерево, выросшее в этой партии
game-share-moves = Ходы
game-share-moves-detail = Текст, который откроет партию в QBF

## A game that begins a few moves in

game-dealt = Первые ходы за вас обоих выбрал жребий, чтобы шансы были равны. Смены цвета нет.
game-convert-help = Играть дальше можно, но следующую позицию откроет только победа без помощи.
game-convert = Здесь можно выиграть, что бы ни делал Мастер. Найдите как.

## A game with a friend elsewhere

game-waiting-for = Ходит { $name }
game-waiting-to-be-joined = Ждём, когда придёт друг
game-waiting-for-seat = Ждём, когда вас посадят за доску
game-watching = Вы зритель. Ход { FORM($colour, "genitive") }
game-nobody-joined = Пока никто не пришёл.
game-move-waiting = Ваш ход ждёт отправки.
game-move-kept = Он уйдёт при первой возможности.
game-move-sent = Ваш ход отправлен.
game-move-seen = Соперник увидел ваш ход.
game-not-sent = Пока не отправлено.
game-friend-asks-back = { $name } просит вернуть ход
game-asked-back = Вы попросили вернуть ход.
game-allowed-back = Вы разрешили вернуть ход.
game-refused-back = { $name } не разрешает вернуть ход.
game-friend-resigning = { $name } сдаётся. Сделайте любой ход — и победа ваша.
game-friend-here = { $name } здесь.
game-friend-away = { $name }, похоже, не у доски.
game-friend-left = { $name } больше не в игре.
game-overdue = Ваше время вышло. Партия закончится, когда сервер подтвердит, что вы не сделали ход с другого устройства.
game-late = Ваше время вышло. { $name } может потребовать победу, так что ходите скорее.
game-friend-late = { $name }: время на ход истекло.
game-friend-just-late = { $name }: время на ход истекло. Через несколько минут вы сможете потребовать победу, если сервер это подтвердит.
game-first-move-soon = Сделайте первый ход в течение минуты, иначе партия будет отменена.
game-may-leave = QBF можно закрыть. Партия начнётся, когда вернётся её хозяин.
game-end-not-sent = Соперник узнает об этом, как только появится связь с сервером.
game-called-off = Партия отменена
game-called-off-by = { $name } отменяет её, так что победителя нет.
game-called-off-by-you = Вы отменили её, так что победителя нет.
game-invitation-withdrawn = Хозяин партии отозвал это приглашение.
game-no-result = Победителя нет.
game-offered-rematch = Вы предложили реванш.
game-friend-offers-rematch = { $name } предлагает реванш.
game-greeted = { $name }: «{ $greeting }»
game-move-back = Вернуть ход
game-allow = Разрешить
game-refuse = Отказать
game-try-again = Ещё раз
game-send-by-hand = Отправить вручную
game-win-on-time = Победа по времени
game-invitation = Приглашение
game-show-invitation = Показать приглашение
game-call-off = Прервать
game-call-off-question = Прервать эту партию?
game-call-off-warning = Она будет отменена: никто не выиграет и не проиграет, а приглашение перестанет работать.
game-free-seat = Освободить место
game-free-seat-question = Отдать место другому?
game-free-seat-warning = Тот, кто занимает его сейчас, станет зрителем. Играть будет следующий, кто примет приглашение.
game-invite-anew = Позвать друга
game-greet = Реплика
game-greet-title = Отправить реплику
game-offer-rematch = Предложить реванш
game-rematch-offered = Реванш предложен
game-accept-rematch = Принять реванш

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Выберите почку сейчас, чтобы задать предварительный ход.
game-pending-queue = Задать { $square } как предварительный ход?
game-pending-queue-detail = Он будет сделан, как только придёт ваша очередь.
game-queued = Ваш предварительный ход { $square } в силе, пока вы не закроете QBF.
game-queued-played = { $name } играет { $theirs }, и следом сделан ваш предварительный ход { $square }.
game-queued-illegal = Предварительный ход { $square } отменён: это поле больше не открыто.
game-queued-overtaken = Предварительный ход { $square } отменён, выберите заново.
game-cancel-queued = Отменить { $square }
board-square-queued = открыто, ваш предварительный ход

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Вы ведёте { $won }:{ $lost }.
game-score-level = Счёт равный: { $won }:{ $lost }.
game-score-behind = { $name } ведёт { $lost }:{ $won }.
game-seat-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }

## Players and saving

-seedling = { $case ->
        [genitive] Семечка
        [instrumental] Семечком
       *[nominative] Семечко
    }
-sprout = { $case ->
        [genitive] Ростка
        [instrumental] Ростком
       *[nominative] Росток
    }
-sapling = { $case ->
        [genitive] Саженца
        [instrumental] Саженцем
       *[nominative] Саженец
    }
-birch = { $case ->
        [genitive] Берёзы
        [instrumental] Берёзой
       *[nominative] Берёза
    }
-maple = { $case ->
        [genitive] Клёна
        [instrumental] Клёном
       *[nominative] Клён
    }
-oak = { $case ->
        [genitive] Дуба
        [instrumental] Дубом
       *[nominative] Дуб
    }
-sequoia = { $case ->
        [genitive] Секвойи
        [instrumental] Секвойей
       *[nominative] Секвойя
    }
-master = { $case ->
        [genitive] Мастера
        [instrumental] Мастером
       *[nominative] Мастер
    }
player-computer = { $level ->
        [1] { -seedling }
        [2] { -sprout }
        [3] { -sapling }
        [4] { -birch }
        [5] { -maple }
        [6] { -oak }
        [7] { -sequoia }
       *[8] { -master }
    }
    .genitive = { $level ->
        [1] { -seedling(case: "genitive") }
        [2] { -sprout(case: "genitive") }
        [3] { -sapling(case: "genitive") }
        [4] { -birch(case: "genitive") }
        [5] { -maple(case: "genitive") }
        [6] { -oak(case: "genitive") }
        [7] { -sequoia(case: "genitive") }
       *[8] { -master(case: "genitive") }
    }
    .instrumental = { $level ->
        [1] { -seedling(case: "instrumental") }
        [2] { -sprout(case: "instrumental") }
        [3] { -sapling(case: "instrumental") }
        [4] { -birch(case: "instrumental") }
        [5] { -maple(case: "instrumental") }
        [6] { -oak(case: "instrumental") }
        [7] { -sequoia(case: "instrumental") }
       *[8] { -master(case: "instrumental") }
    }
    .gender = { $level ->
        [1] neuter
        [4] feminine
        [7] feminine
       *[other] masculine
    }
    .declines = yes
player-even = Равный соперник
    .nominative = равный соперник
    .genitive = равного соперника
    .instrumental = равным соперником
    .gender = masculine
    .declines = yes
player-you = { $object ->
        [yes] вы
       *[no] Вы
    }
    .nominative = вы
    .genitive = вас
    .instrumental = вами
    .declines = yes
player-friend = { $object ->
        [yes] ваш друг
       *[no] Ваш друг
    }
    .nominative = ваш друг
    .genitive = друга
    .instrumental = другом
    .gender = masculine
    .declines = yes
player-numbered = Игрок { $number }
    .genitive = Игрока { $number }
    .instrumental = Игроком { $number }
    .gender = masculine
    .declines = yes
players-in-turn = { $first }, затем { FORM($second, "nominative") }
players-versus = { $first } — { $second }
result-beat = { $you ->
        [yes] { FORM($loser, "declines") ->
            [yes] Вы выиграли у { FORM($loser, "genitive") }
           *[other] Вы выиграли у игрока { $loser }
        }
       *[no] { FORM($winner, "gender") ->
            [masculine] { $winner } выиграл
            [feminine] { $winner } выиграла
            [neuter] { $winner } выиграло
           *[other] Игрок { $winner } выиграл
        } у { FORM($loser, "declines") ->
            [yes] { FORM($loser, "genitive") }
           *[other] игрока { $loser }
        }
    }
result-by-resignation = партия сдана
result-on-time = по времени

## Online play

## Why something has not been sent

unsent-sending = Отправка…
unsent-not-seated = Хозяин партии ещё не видит, что вы присоединились.
unsent-device-clock = Проверьте дату и время на устройстве: сервер считает их неверными.
unsent-connecting = Подключение…
unsent-refused = Сервер отказал, не назвав причины.
unsent-refused-because = Сервер отказал: «{ $words }»
unsent-unreachable = Нет связи ни с одним сервером.
unsent-needs-newer = Чтобы продолжить, обновите QBF. У соперника версия новее, и ваша её не понимает.

## Why something cannot be done now

refusal-unknown-game = Этой партии на устройстве больше нет.
refusal-watching = В этой партии вы только зритель.
refusal-not-your-turn = Сейчас не ваш ход.
refusal-not-over = Партия ещё не окончена.
refusal-repeated = Вы это уже сделали.
refusal-no-move-back = Вам нечего возвращать, или в этой партии уже вернули { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
       *[many] { $limit } ходов
    }, а больше нельзя.
refusal-not-asked = Никто не просит вернуть ход.
refusal-time-left = У соперника ещё есть время.
refusal-time-gone = Ваше время вышло.
refusal-unconfirmed = Подождите, пока сервер подтвердит, что соперник не сделал хода.
refusal-late = Ваше время вышло. Вы ещё сможете сделать ход, когда сервер подтвердит, что соперник не потребовал победу.
refusal-begun = Уже поздно: партия началась.
refusal-left = Реванша не будет: кто-то из вас вышел из игры.

## Greetings

greeting-hello = Привет!
greeting-good-luck = Удачи!
greeting-nice-move = Отличный ход!
greeting-back-later = Вернусь позже.
greeting-good-game = Хорошая партия!
greeting-thanks = Спасибо!

## What is wrong with an invitation or a relay's address

invitation-missing = Это не приглашение.
invitation-damaged = Попросите приглашение ещё раз и скопируйте его целиком: сейчас оно обрывается или повреждено.
invitation-newer = Чтобы присоединиться, обновите QBF. Приглашение создано в более новой версии.
invitation-bad-relay = В приглашении указан неподходящий сервер. { $cause }
relay-malformed = «{ $text }» — не адрес сервера. Адрес выглядит так: wss://relay.example.org.
relay-unencrypted = «{ $text }» — адрес без шифрования. Если сервер не на этом устройстве, используйте wss://.
relay-too-long = Адрес сервера не может быть длиннее { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }.
relay-count = Для партии нужно от 1 до { $limit ->
        [one] { $limit } сервера
       *[other] { $limit } серверов
    }.

## Play a friend

online-play-a-friend = Позвать друга
online-invite-or-paste = Позовите друга, где бы он ни был, или вставьте приглашение, которое прислали вам.
online-board = Доска
online-first-move = Первый ход
online-you-start = Начинаете вы
online-friend-starts = Начинает друг
online-add-name = Указать имя
online-name = Имя: { $name }
online-name-prompt = Ваше имя, если хотите
online-relays = Серверы
online-privacy = Ходы шифруются. Серверы, которые их передают, видят ваш IP-адрес и то, когда вы играете.
online-invite = Позвать
online-paste = Вставить
online-no-key = Попробуйте ещё раз. Устройство не смогло создать секретный ключ для партии ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Минут каждому, от { $least } до { $most }
pace-increment = Секунд добавки за ход, от { $least } до { $most }
pace-less = Меньше
pace-more = Больше
pace-or-days = Или заочная партия, со сроком на каждый ход
pace-days = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }

## Sending an invitation

online-invite-a-friend = Позвать друга
online-invite-to-watch = Позвать зрителя
online-share = Поделиться
online-copy-link = Копировать ссылку
online-copy-text = Копировать текст
online-qr-code = Приглашение в виде QR-кода
online-send-the-link = Отправьте ссылку или дайте отсканировать код телефоном.
online-send-the-text = Отправьте текст, и друг сможет вставить его в QBF.
online-first-to-join-plays = Играет тот, кто придёт первым, остальные могут смотреть.
online-anyone-can-watch = Смотреть может каждый, у кого есть приглашение.
online-keeps-trying = QBF повторяет попытки.
online-notify = Сообщать о моём ходе
online-done = Готово
online-letter = Сыграем в QBF? Скопируйте это сообщение, а в игре нажмите «Позвать друга» и «Вставить». { $invitation }

## Accepting one

online-invited = Друг зовёт вас сыграть
online-untimed = Без часов
online-dealt = Дебют по жребию
online-clock-in-minutes = { $base } мин + { $increment } с
online-clock-in-seconds = { $base } с + { $increment } с
online-days-a-move = { $days ->
        [one] { $days } день на ход
        [few] { $days } дня на ход
       *[many] { $days } дней на ход
    }
online-the-game-in-brief = По очереди растите дерево из шашек. Чтобы победить, захватите его корень.
online-its-relays = Партия идёт через { $relays }.
online-join = Играть
online-watch = Смотреть

## An online game's card

online-card-invitation = Ваше приглашение
online-card-numbered = { $title } ({ $number })
online-card-online = онлайн
online-card-remove = Убрать «{ $title }»
online-badge-watching = Просмотр
online-badge-called-off = Отменена
online-badge-unsent = Не отправлено
online-badge-rematch = Реванш?
online-badge-won = Победа
online-badge-lost = Поражение
online-badge-your-move = Ваш ход
online-badge-move-back = Вернуть ход?
online-badge-claim = Забрать победу
online-badge-waiting = Ждём
online-remove-question = Убрать эту онлайн-партию?
online-remove-watched = Чтобы смотреть снова, откройте приглашение.
online-remove-invitation = Приглашение перестанет работать, и каждый, кто его откроет, узнает об этом.
online-remove-called-off = Она отменена, так что вы ничего не теряете.
online-remove-unbegun = Партия будет отменена, и соперник узнает об этом.
online-remove-unfinished = Так вы сдадите партию, и победит соперник.
online-remove-finished = Она останется в вашей роще, но реванша уже не будет.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days ->
        [one] Ещё { $days } день
        [few] Ещё { $days } дня
       *[many] Ещё { $days } дней
    }
countdown-hours = { $hours ->
        [one] Ещё { $hours } час
        [few] Ещё { $hours } часа
       *[many] Ещё { $hours } часов
    }
countdown-minutes = Ещё { $minutes } мин
countdown-over = Время вышло

## While a clock runs

online-strip-your-move = Ваш ход онлайн: { $time }
online-strip-their-move = В онлайн-партии идут часы
online-may-sleep = Не давайте экрану погаснуть.

## Going on with a game on another device

online-continue-elsewhere = Продолжить на другом устройстве
online-private = Никому это не показывайте: так любой сможет играть за вас.
online-private-how = Откройте это на другом устройстве или в другом браузере. Играть можно будет и там, и здесь.
online-private-letter = Моё место в партии QBF. Чтобы занять его, нажмите «Позвать друга» и «Вставить». { $invitation }
online-forget = Забыть на этом устройстве
online-forget-question = Забыть эту партию здесь?
online-forget-warning = Партия продолжится. Сначала откройте её на другом устройстве, иначе потеряете своё место.
online-continue-here = Продолжить партию здесь?
online-continue-explained = В этой ссылке — ваше место в онлайн-партии. Ходы сейчас загрузятся.
online-continue = Продолжить

## Relays

relays-title = Игра онлайн
relays-explained = Онлайн-партии идут через общедоступные серверы-ретрансляторы, которые держат другие люди. В ваших приглашениях указаны эти:
relays-set-by = Список задан через { $option }, поэтому здесь его не изменить.
relays-change = Изменить
relays-prompt = Серверы через пробел
relays-unchanged = Список не изменился.
relays-use-usual = По умолчанию
relays-use-usual-question = Вернуть серверы по умолчанию?
relays-use-usual-warning = Ваш список будет удалён. У начатых партий серверы останутся прежними.

## News of the game on the screen

news-seat-taken = Кто-то пришёл раньше, поэтому вы зритель. До начала игры друг может нажать «Ещё» и «Освободить место».
news-unseated = Друг освободил место для другого игрока, поэтому вы зритель.
news-taken-back = Партия вернулась к одному из прошлых ходов.
news-resumed = Только что дошёл ход, сделанный вовремя, так что партия продолжается.
news-rematch-began = Реванш начался. Первым ходит тот, кто в прошлый раз был вторым.

## Notifications

call-your-move = { FORM($friend, "declines") ->
        [yes] Ваш ход в партии с { FORM($friend, "instrumental") }
       *[other] Ваш ход в партии с игроком { $friend }
    }
call-ready = { $friend } уже за доской
call-move-back = { $friend } просит вернуть ход
call-called-off = { FORM($friend, "declines") ->
        [yes] Партия с { FORM($friend, "instrumental") } отменена
       *[other] Партия с игроком { $friend } отменена
    }
call-rematch = { $friend } предлагает реванш

## Find an opponent

lobby-find = Найти соперника
lobby-find-detail = Сейчас или заочно
lobby-who-sees-what = Вы играете с незнакомым соперником под вымышленным именем. Смотреть может любой. Общедоступные серверы, через которые идёт партия, видят ваш IP-адрес. Соперник его не видит.
lobby-unrated = Эти партии не влияют на рейтинг.
lobby-your-relays = Используются только ваши серверы: { $relays }.
lobby-replaces = Новый вызов заменит ваш прежний: { $terms }.
lobby-find-a-game = Найти партию
lobby-browse = Обзор

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Ищем соперника…
lobby-asking = Принимаем вызов: { $name }…
lobby-listed = Ваш вызов ждёт ответа
lobby-stuck = Нет связи с лобби
lobby-fell-through = Прошлая партия не состоялась.
lobby-your-alias = Для других вы — { $name }.
lobby-waits-in-view = Держите QBF на экране, и мы сообщим, когда кто-нибудь придёт.
lobby-waits-for-days = { $days ->
        [one] QBF можно закрыть. Вернитесь в течение { $days } дня, чтобы узнать, кто принял вызов.
       *[other] QBF можно закрыть. Вернитесь в течение { $days } дней, чтобы узнать, кто принял вызов.
    }
lobby-play-meanwhile = Играть с компьютером
lobby-slow-too = Искать и заочную партию
lobby-withdraw = Отозвать
lobby-lapsed = Никто не пришёл, и ваш вызов снят.
lobby-go-to-game = К партии
lobby-come-soon = Вашего первого хода будут ждать минуту. Партия с компьютером сохранится до вашего возвращения.

## The lists

lobby-reading = Опрашиваем серверы…
lobby-challenges = Открытые вызовы
lobby-no-challenges = Сейчас больше никто не ждёт.
lobby-games = Партии для просмотра
lobby-no-games = Сейчас никто не играет.
lobby-more = И ещё { $count }.
lobby-play = Играть
lobby-leave-challenge = Бросить вызов
lobby-gone = Этого вызова уже нет.

## A waiting challenge's card

lobby-card = Ваш вызов
lobby-badge-looking = Ищем
lobby-card-withdraw = Отозвать ваш вызов: { $terms }
lobby-withdraw-question = Отозвать этот вызов?
lobby-withdraw-warning = Его никто не сможет принять. Бросить новый можно в любое время.
lobby-alias = { $animal ->
        [badger] Барсук
        [bear] Медведь
        [beaver] Бобр
        [bee] Пчела
        [crane] Журавль
        [cricket] Сверчок
        [deer] Лань
        [dove] Горлица
        [falcon] Сокол
        [firefly] Светлячок
        [fox] Лиса
        [frog] Дельфин
        [hare] Заяц
        [hedgehog] Ёжик
        [heron] Аист
        [lark] Жаворонок
        [lynx] Рысь
        [magpie] Снегирь
        [otter] Калан
        [owl] Сова
        [raven] Ворон
        [squirrel] Белка
        [swan] Лебедь
       *[wolf] Волк
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] Здесь вы сыграли неточно
       *[no] Здесь { FORM($colour, "nominative") } сыграли неточно
    }
review-mistake = { $you ->
        [yes] Здесь вы ошиблись
       *[no] Здесь { FORM($colour, "nominative") } ошиблись
    }
review-blunder = { $you ->
        [yes] Здесь вы грубо ошиблись
       *[no] Здесь { FORM($colour, "nominative") } грубо ошиблись
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Вы могли выиграть, сменив цвет.
           *[no] Вы могли выиграть ходом { $better }.
        }
       *[no] { $switch ->
            [yes] { $colour } могли выиграть, сменив цвет.
           *[no] { $colour } могли выиграть ходом { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] Компьютер сменил бы цвет.
       *[no] Компьютер сыграл бы { $better }.
    }
review-proven-loss = { $switch ->
        [yes] Доказано, что сделанный ход проигрывает, а смена цвета, возможно, выигрывала.
       *[no] Доказано, что сделанный ход проигрывает, а ход { $better }, возможно, выигрывал.
    }
review-chance-fell = { $you ->
        [yes] Ваши шансы упали с { $before }% до { $after }%.
       *[no] Шансы { FORM($colour, "genitive") } упали с { $before }% до { $after }%.
    }
review-forced-win = У { FORM($winner, "genitive") } форсированный выигрыш.
review-chance = Шансы { FORM($leader, "genitive") } — { $percent }%.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = С таким корнем у { FORM($winner, "genitive") } форсированный выигрыш.
review-root-favours = С таким корнем компьютер оценивает шансы { FORM($leader, "genitive") } в { $percent }%.
review-root-is-picked = Второй игрок может выбрать этот цвет.

## A move that changed no result, beside the others

review-only-switch = Остаться { -blue(case: "instrumental") } — значит проиграть при точной игре.
review-only-win = { $others ->
        [1] Ход на другую почку при точной игре проигрывает.
        [one] Ход на любую из { $others } оставшейся почки при точной игре проигрывает.
       *[other] Ход на любую из { $others } других почек при точной игре проигрывает.
    }
review-kept-the-win = Ход сохранил выигрыш, а ведь { $lost ->
        [one] { $lost } почка из { $buds } заведомо ведёт
        [few] { $lost } почки из { $buds } заведомо ведут
       *[many] { $lost } почек из { $buds } заведомо ведут
    } к поражению.
review-far-tougher = У { FORM($opponent, "genitive") } уже был форсированный выигрыш, но после самой упорной защиты, { $toughest }, он даётся куда труднее.
review-toughest = У { FORM($opponent, "genitive") } был форсированный выигрыш, а это — самая упорная защита.

## What decided a game

review-cause-root = Партию решил корень
review-cause-root-favours = Корень выгоден { FORM($leader, "dative") }
review-cause-switch = Партию решил выбор цвета
review-cause-move = Здесь наступил перелом
review-cause-drift = Переломного хода не было
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Вы взяли { -red }, и разбор не нашёл у вас промахов.
           *[no] Вы остались { -blue(case: "instrumental") }, и разбор не нашёл у вас промахов.
        }
        [opponent] { $switched ->
            [yes] Соперник взял { -red }, и разбор не нашёл у него промахов.
           *[no] Соперник остался играть { -blue(case: "instrumental") }, и разбор не нашёл у него промахов.
        }
       *[other] { $switched ->
            [yes] Второй игрок взял { -red }, и разбор не нашёл у него промахов.
           *[no] Второй игрок остался играть { -blue(case: "instrumental") }, и разбор не нашёл у него промахов.
        }
    }
review-story-every-root = На доске { $size } против точной игры проигрывает любой корень.
review-story-open-root = Лучше поставить корень на { $open }: там выигрыш не доказан ни за один цвет.
review-story-drift = Разбор не нашёл у { FORM($behind, "genitive") } серьёзных ошибок. Перевес был у { FORM($leader, "genitive") } начиная с хода { $square }.
review-story-dealt = Выпавший дебют был выгоден { FORM($leader, "dative") }, а у { FORM($behind, "genitive") } разбор не нашёл серьёзных ошибок.
review-story-time = Затем у { FORM($loser, "genitive") } вышло время.

## The screen of a review or an analysis

analysis = Анализ
analysis-review = Разбор
analysis-graph = { $complete ->
        [yes] График перевеса. Нажмите, чтобы перейти к перелому.
       *[no] График перевеса, ещё строится.
    }
analysis-seeking = Ищем перелом…
analysis-made-it-easy = { $you ->
        [yes] Ходом { $played } вы облегчили сопернику задачу
       *[no] Ходом { $played } { FORM($colour, "nominative") } облегчили сопернику задачу
    }
analysis-only-win = { $switch ->
        [yes] Выигрывала только смена цвета!
       *[no] Выигрывал только ход { $played }!
    }
analysis-was-best = { $you ->
        [yes] Ваш лучший ход: { $played }
       *[no] Лучший ход { FORM($colour, "genitive") }: { $played }
    }
analysis-toughest = Самая упорная защита — { $square }.
analysis-may-switch = Теперь второй игрок выбирает цвет: ходить { -blue(case: "instrumental") } или взять { -red }.
analysis-now-you-are = Теперь вы играете { FORM($colour, "instrumental") }.
analysis-now-placer-is-blue = Тот, кто поставил корень, теперь играет { -blue(case: "instrumental") }.
analysis-follow-the-numbers = Числа на доске показывают более сильный вариант.
analysis-waiting-move = Выжидательный ход делают на закреплённой ветке, поэтому корень он не захватит.
analysis-won = { $winner } победили
analysis-place-the-root = Поставьте корень на любое поле
analysis-root-values = Каждая оценка — шансы { -red(case: "genitive") } с корнем на этом поле. Но соперник может взять { -red }, так что лучший корень — тот, где шансы равны.
analysis-to-move = { $switch ->
        [yes] Ход { FORM($mover, "genitive") } или смена цвета
       *[no] Ход { FORM($mover, "genitive") }
    }
analysis-note-shown = Заметка: { $note }
analysis-value = { $percent }%
analysis-value-win = выиг.
analysis-value-loss = пор.
analysis-move = Ход { $round }: { $played }{ $sign }
analysis-key-ahead = Перевес { FORM($colour, "genitive") }
analysis-key-guess = Не доказано
analysis-key-mistake = Ошибка (?)
analysis-key-easy = Слабая защита (↓)
analysis-key-only-win = Единственный выигрыш (!)
analysis-summary = Итоги
analysis-summary-cause = Как шла партия
analysis-accuracy = Точность { $percent }%
analysis-no-choices = Нет ходов для оценки
analysis-working = Разбор ещё идёт…
analysis-best-move = Лучший ход: { $played }
analysis-accuracy-meaning = Точность — доля решений игрока, которые не были ошибкой и не облегчили сопернику выигрыш в проигранной позиции.
analysis-first = Первый ход
analysis-previous = Предыдущий ход
analysis-next = Следующий ход
analysis-last = Последний ход
analysis-try = { $switch ->
        [yes] Сменить цвет
       *[no] Сыграть { $better }
    }
analysis-as-played = К партии
analysis-next-mistake = К ошибке
analysis-best-defence = Лучшая защита
analysis-switch = Взять { -red }
analysis-exit = Выйти
analysis-values = Оценки
analysis-note = Заметка
analysis-play-on = Доиграть
analysis-moves = Ходы
analysis-turning-point = Перелом
analysis-promote = Сделать главным
analysis-delete-line = Удалить вариант
analysis-delete-line-title = Удалить этот вариант?
analysis-delete-line-text = { $switch ->
        [yes] Пропадут смена цвета, все ходы после неё и заметки к ним.
       *[no] Пропадут ход { $played }, все ходы после него и заметки к ним.
    }
analysis-delete-note = Удалить заметку
analysis-delete-note-title = Удалить эту заметку?
analysis-play-on-title = Доиграть отсюда
analysis-play-on-text = Выберите соперника. В новой партии вы будете играть { FORM($colour, "instrumental") }, а другие ваши партии не изменятся.
analysis-play-on-against = Доиграть с { FORM($opponent, "instrumental") }

## The list of analyses

analysis-invitation = Играйте за обе стороны и смотрите, насколько хорош каждый ход. Чтобы изучить свою партию, нажмите в ней «Разбор».
analysis-start-empty = Начать с пустой доски
analysis-kept = Ваши анализы
analysis-from-empty-board = С пустой доски
analysis-delete = Удалить «{ $name }»
analysis-delete-title = Удалить этот анализ?
analysis-delete-text = Варианты и заметки анализа «{ $name }» пропадут.

## Retrying a review's mistakes

retry = Исправить
retry-heading = { $count ->
        [0] Работа над ошибками
       *[other] Ошибка { $number } из { $count }
    }
retry-finding = Ищем ваши ошибки…
retry-none = Разбор не нашёл ошибок: исправлять нечего.
retry-ask = Найдите за { FORM($colour, "genitive") } ход сильнее
retry-played = { $kind ->
        [switch] В партии { FORM($colour, "nominative") } сменили цвет.
        [resign] В партии { FORM($colour, "nominative") } сдались.
       *[square] В партии { FORM($colour, "nominative") } сыграли { $played }.
    }
retry-checking = Проверяем…
retry-mended = Отличная находка!
retry-same = Так и было в партии
retry-no-better = Это не лучше
retry-look-again = Подумайте ещё или посмотрите ответ.
retry-answer = { $switch ->
        [yes] Ответ: сменить цвет
       *[no] Ответ: { $better }
    }
retry-reveal = Показать ответ
retry-again = Ещё раз
retry-skip = Пропустить
retry-next = { $last ->
        [yes] Завершить
       *[no] Следующая
    }
retry-finished = Это была последняя. Вы исправили { $mended } из { $count }.

## What the commands of qbf-engine print

command-check-key = R, B: шашка принадлежит своему цвету. r, b: шашка захвачена другим цветом. [ ]: корень. +: почка.
command-check-switched = Игроки поменялись цветами.
command-check-empty = { -red(case: "title") } ставят корень.
command-check-to-move = Ход { FORM($mover, "genitive") }. Корень у { FORM($owner, "genitive") }.
command-check-resigned = { $winner } победили: { FORM($loser, "nominative") } сдались.
command-check-timed-out = { $winner } победили: у { FORM($loser, "genitive") } вышло время.
command-check-no-bud = { $winner } победили: открытых полей нет.
command-check-settled = { $winner } победили: корень закреплён.
command-review-fault = { $turned ->
        [yes] { $verdict }, и это перелом. { $reason }
       *[no] { $verdict }. { $reason }
    }
command-review-turning-point = Перелом наступил на ходу { $number }.
command-review-side = { $colour }: точность { $accuracy }%.
command-review-best = Лучшим был ход { $number }, { $played }. { $praise }
command-solve-over = { $winner } победили
command-solve-wins = { $winner } выигрывают ходом { $best }
command-solve-loses = { $winner } выигрывают; упорнее всего { $best }
command-solve-unproven = не доказано

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] Ход { $square } закрепил корень и принёс победу.
        [instead] А вот ход { $square } закрепляет корень и выигрывает.
       *[now] Ход { $square } закрепляет корень и выигрывает.
    }
reason-loses = { $voice ->
        [past] Ход { $square } закрепил корень за { FORM($winner, "instrumental") }.
        [instead] А вот ход { $square } закрепляет корень за { FORM($winner, "instrumental") }.
       *[now] Ход { $square } закрепляет корень за { FORM($winner, "instrumental") }.
    }
reason-waits = { $voice ->
        [past] Ход { $square } был выжидательным.
        [instead] А вот ход { $square } — выжидательный.
       *[now] Ход { $square } — выжидательный.
    }
reason-claims-root = { $voice ->
        [past] Ход { $square } захватил корень.
        [instead] А вот ход { $square } захватывает корень.
       *[now] Ход { $square } захватывает корень.
    }
reason-claims = { $voice ->
        [past] Ход { $square } захватил { $claimed }.
        [instead] А вот ход { $square } захватывает { $claimed }.
       *[now] Ход { $square } захватывает { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] Ход { $square } начал ветку от корня.
        [instead] А вот ход { $square } начинает ветку от корня.
       *[now] Ход { $square } начинает ветку от корня.
    }
reason-grows = { $voice ->
        [past] Ход { $square } продолжил ветку от { $parent }.
        [instead] А вот ход { $square } продолжает ветку от { $parent }.
       *[now] Ход { $square } продолжает ветку от { $parent }.
    }
reason-closes = { $voice ->
        [past] Он закрыл { $squares }.
       *[now] Он закрывает { $squares }.
    }
reason-threatens = { $voice ->
        [past] Он создал угрозу выиграть на { $squares }.
       *[now] Он создаёт угрозу выиграть на { $squares }.
    }
reason-stops = { $voice ->
        [past] Он не дал { FORM($opponent, "dative") } выиграть ходом { $win }.
       *[now] Он не даёт { FORM($opponent, "dative") } выиграть ходом { $win }.
    }
reason-settles = { $voice ->
        [past] Он закрепил { $checker } за { FORM($mover, "instrumental") }.
       *[now] Он закрепляет { $checker } за { FORM($mover, "instrumental") }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Он не оставил { FORM($opponent, "dative") } почек для выжидания.
            [one] Он оставил { $count } почку для выжидания.
            [few] Он оставил { $count } почки для выжидания.
           *[many] Он оставил { $count } почек для выжидания.
        }
       *[now] { $count ->
            [0] Он не оставляет { FORM($opponent, "dative") } почек для выжидания.
            [one] Он оставляет { $count } почку для выжидания.
            [few] Он оставляет { $count } почки для выжидания.
           *[many] Он оставляет { $count } почек для выжидания.
        }
    }
reason-guards = { $voice ->
        [past] После него { FORM($opponent, "nominative") } не могли сразу захватить корень.
       *[now] После него { FORM($opponent, "nominative") } не могут сразу захватить корень.
    }
reason-opens-nothing = { $voice ->
        [past] Он не открыл новых почек.
       *[now] Он не открывает новых почек.
    }
reason-but-allows-win = { $voice ->
        [past] Но он позволил { FORM($opponent, "dative") } выиграть ходом { $win }.
       *[now] Но он позволяет { FORM($opponent, "dative") } выиграть ходом { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } сдались.
       *[now] { $mover } сдаются.
    }
reason-illegal = Ход «{ $played }» здесь невозможен.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] Корень { $root } стоит на большой диагонали.
       *[no] Корень { $root } стоит вне больших диагоналей.
    }
reason-switch = { $voice ->
        [past] Игроки поменялись цветами.
       *[now] Игроки меняются цветами.
    } { reason-root }
reason-missed-switch = Ход { $square } упустил единственный шанс сменить цвет и играть { -red(case: "instrumental") }. { reason-root }
reason-wrong-switch = Смена цвета отдала сопернику { -blue }, а у них есть ход { $square }. { reason-root }

## What was wrong with a move

reason-allowed-win = Ход { $square } позволил { FORM($opponent, "dative") } выиграть на { $win }.
reason-missed-win = Ход { $square } позволил сопернику продолжить борьбу.
reason-closed-better = Ход { $square } навсегда закрыл { $better }.
reason-allowed-wait = Ход { $square } оставил { FORM($opponent, "dative") } выжидательный ход { $reply }.
reason-allowed-root = Ход { $square } позволил { FORM($opponent, "dative") } захватить корень ответом { $reply }.
reason-allowed-claim = Ход { $square } позволил { FORM($opponent, "dative") } захватить { $claimed } ответом { $reply }.
reason-allowed-settling = Ход { $square } позволил { FORM($opponent, "dative") } закрепить { $settled } ответом { $reply }.
reason-allowed-threat = Ход { $square } позволил { FORM($opponent, "dative") } сыграть { $reply }, после чего защиты нет.
reason-left-root = Ход { $square } оставил корень { FORM($opponent, "dative") }.
reason-is-better = Сильнее ход { $square }.
reason-shows-later = Разница скажется лишь через несколько ходов.
reason-count = { $voice ->
        [past] { $count ->
            [0] Ход { $square } не оставил выжидательных ходов.
            [1] Ход { $square } оставил один выжидательный ход — нечётное число.
           *[other] { $odd ->
                [yes] Ход { $square } оставил нечётное число выжидательных ходов: { $count }.
               *[no] Ход { $square } оставил чётное число выжидательных ходов: { $count }.
            }
        }
       *[instead] { $count ->
            [0] А вот ход { $square } не оставляет выжидательных ходов.
            [1] А вот ход { $square } оставляет один выжидательный ход — нечётное число.
           *[other] { $odd ->
                [yes] А вот ход { $square } оставляет нечётное число выжидательных ходов: { $count }.
               *[no] А вот ход { $square } оставляет чётное число выжидательных ходов: { $count }.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] После { $square } последний выжидательный ход достался { FORM($last, "dative") }.
       *[instead] А вот после { $square } последний выжидательный ход достаётся { FORM($last, "dative") }.
    }
reason-left-open = Ход { $square } оставил поле { $reply } открытым для { FORM($opponent, "genitive") }.
reason-opened = Ход { $square } открыл { FORM($opponent, "dative") } поле { $reply }.

## What is on a square

reason-square-free = Поле { $square } свободно. Корень можно поставить куда угодно.
reason-square-root = На { $square } стоит корень.
reason-square-checker = { $red ->
        [yes] На { $square } красная шашка. Она выросла из { $parent }.
       *[no] На { $square } синяя шашка. Она выросла из { $parent }.
    }
reason-square-bud = На { $square } почка. Она растёт из { $parent }.
reason-square-closed = Поле { $square } закрыто: рядом с ним больше одной шашки.
reason-square-apart = Рядом с { $square } нет шашек, поэтому там пока ничего не вырастет.

## What came of a try at an exercise

exercise-wins-too = Это тоже выигрывает.
exercise-answered = { $forced ->
        [yes] Теперь у { FORM($opponent, "genitive") } форсированный выигрыш.
       *[no] У { FORM($opponent, "genitive") } нашёлся ответ.
    }
exercise-other-parent = Ваша шашка выросла не оттуда, а из { $parent }.
exercise-root-not-claimed = Корень по-прежнему у { FORM($opponent, "genitive") }.
exercise-root-claimed-back = { $opponent } всё ещё могли захватить корень и сделали это ходом { $reply }.
exercise-not-settled = Корень ещё не закреплён, так что партия продолжается.
exercise-other-square = Мы ищем не { $square }, а другое поле. Попробуйте ещё раз — будет подсказка.
exercise-root-solved = Корень на { $root } просчитан: у { FORM($winner, "genitive") } форсированный выигрыш.
exercise-root-unsolved = Корень на { $root } ещё не просчитан, и никто не знает наверняка, кто тут выигрывает.
exercise-switched = Вы сменили цвет, и защищать этот корень теперь вам.
exercise-stayed = Вы остались синими, так что корень по-прежнему у соперника.

## The Learn tab, and its cards on home

learn = Учёба
learn-rules = Правила
learn-course = Как побеждать
learn-larger-boards = На больших досках
learn-start = Начать
learn-continue = Продолжить
learn-up-next = На очереди
learn-all-done = Вы прошли все уроки
learn-all-done-detail = Откройте любую главу, чтобы повторить её.
learn-done = Пройдено
learn-count = { $done } из { $all }
learn-exercises-done = Упражнения: { $done } из { $all }
learn-offer = Впервые в QBF?
learn-offer-detail = Освойте правила за пять минут
learn-no-thanks = Нет, спасибо
learn-continue-rules = Освоить правила
learn-continue-course = Учиться побеждать
learn-next-is = Дальше: { $chapter }

## An exercise

quiz-you-are = Вы за { FORM($colour, "genitive") }
quiz-try-again = Ещё раз
quiz-skip = Пропустить
quiz-show-question = Показать ответ?
quiz-answer-is = Ответ: { $square }
learn-lessons = Уроки
learn-leave = Выйти из урока
learn-in-short = Коротко
learn-all-lessons = Все уроки
learn-show-me = Показать
learn-show-warning = Упражнение не будет засчитано, пока вы не вернётесь и не решите его сами.
learn-answer-switch = Ответ: сменить цвет
learn-answer-stay = Ответ: остаться синими
learn-answer-detail = Попробуйте — и увидите почему.
learn-switch = Взять красные
learn-stay = Остаться синими
learn-right = Верно!
learn-right-shown = Верно. Вернитесь потом и найдите сами.
learn-wrong = Не совсем
learn-next = Дальше
learn-next-lesson = Следующий урок
learn-next-chapter = Следующая глава
learn-play = Играть с { FORM($opponent, "instrumental") }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }
lesson-ask-plant = Нажмите на любое поле, чтобы поставить корень
lesson-ask-grow = Нажмите на зелёную почку: там вырастет шашка
lesson-ask-closed = Нажмите на пустое поле рядом с двумя шашками
lesson-ask-parent = Нажмите на родителя отмеченной шашки
lesson-ask-child = Вырастите шашку из отмеченной
lesson-ask-claim-back = Отбейте корень
lesson-ask-claim-child = Захватите потомка, который у синих
lesson-ask-claim-far = Захватите корень издалека
lesson-ask-stop-blue = Не дайте синим захватить корень
lesson-ask-settle = Захватите корень навсегда
lesson-ask-switch = Взять красные или остаться синими?
lesson-ask-win-now = Выиграйте в один ход
lesson-ask-win-in-two = Выиграйте в два хода
lesson-ask-find = Найдите выигрывающий ход
lesson-ask-find-any = Найдите любой выигрывающий ход
lesson-ask-threat = Нажмите на почку, где синие сразу выиграли бы
lesson-ask-guard = Обезопасьте корень на один ход
lesson-ask-claim-guard = Захватите корень так, чтобы его удержать
lesson-ask-waiting = Нажмите на почку с выжидательным ходом
lesson-ask-red-root = Поставьте корень, выгодный красным
lesson-ask-blue-root = Поставьте корень, выгодный синим
lesson-ask-solved-root = Поставьте корень, просчитанный в пользу красных
lesson-ask-unsolved-root = Поставьте корень, который ещё не просчитан
lesson-ask-toward-edge = Ведите ветку к ближайшему краю
lesson-ask-staircase-end = Нажмите туда, где ваши ступеньки дойдут до края
lesson-ask-to-corner = Начните лестницу, которая ведёт в угол
lesson-ask-copy = Повторите последний ход зеркально
lesson-ask-no-twin = Сыграйте на единственную почку без двойника

## The root and its buds

lesson-open-squares-title = Корень и его почки
lesson-open-squares-summary = Поставьте корень и посмотрите, куда может расти дерево.
lesson-open-squares-1-teach = Вы с соперником вместе растите одно дерево, шашку за шашкой. Первая шашка — корень, и вся партия — борьба за него.
lesson-open-squares-1-praise = Это корень. Зелёные почки вокруг показывают, куда дерево может расти дальше.
lesson-open-squares-1-nudge = Подойдёт любое поле.
lesson-open-squares-2-teach = Вы по очереди ставите по одной шашке. Почка — это пустое поле, рядом с которым ровно одна шашка, красная или синяя. Диагонали не в счёт.
lesson-open-squares-2-praise = Ваша шашка открыла новые почки. Почки у игроков общие, а пропускать ход нельзя.
lesson-open-squares-2-nudge = Подойдёт любая зелёная почка.
lesson-open-squares-3-teach = Если рядом с полем две шашки, почки на нём нет. Такое поле называют закрытым. Вот почему ветки никогда не срастаются.
lesson-open-squares-3-praise = Оба отмеченных поля закрыты, и на них уже никто не пойдёт.
lesson-open-squares-3-nudge = Посмотрите слева или справа от корня.

## Parents and children

lesson-parents-title = Родители и потомки
lesson-parents-summary = Каждая шашка растёт из другой.
lesson-parents-1-teach = Каждая шашка растёт из той, рядом с которой её поставили. Это её родитель, и их соединяет прутик.
lesson-parents-1-praise = Отмеченные шашки — родитель и потомок. Идите от любой шашки по родителям — и придёте к корню.
lesson-parents-1-nudge = Сделайте по прутику один шаг к корню.
lesson-parents-2-teach = Шашка без потомков — это верхушка. Растить можно из любой верхушки, даже чужой. Попробуйте и следите за кружком внутри этой шашки.
lesson-parents-2-praise = Кружок стал красным. Шашка по-прежнему синяя, но теперь она ваша. Вы её захватили!
lesson-parents-2-nudge = Выберите почку рядом с отмеченной шашкой.

## Claiming

lesson-claiming-title = Захват
lesson-claiming-summary = Чтобы захватить чужую шашку, вырастите из неё свою.
lesson-claiming-1-teach = Чтобы захватить чужую шашку, вырастите из неё свою. Отмеченная шашка так захватила корень, и кружок на нём синий. Если в конце корень ваш, вы победили.
lesson-claiming-1-praise = Вы захватили синюю шашку, и она больше не держит корень. Он снова ваш.
lesson-claiming-1-nudge = Выберите почку рядом с отмеченной шашкой.
lesson-claiming-2-teach = Шашка вашего цвета ваша, лишь пока вам принадлежат все её потомки. Из трёх потомков корня у синих всего один, но этого хватает.
lesson-claiming-2-praise = Теперь все три отмеченных потомка ваши, а значит, и корень тоже.
lesson-claiming-2-nudge = Найдите синий кружок рядом с корнем и ходите от этой шашки.

## Claims travel

lesson-chains-title = Захват по цепочке
lesson-chains-summary = Захват идёт от потомка к родителю, до самого корня.
lesson-chains-1-teach = Захват передаётся от потомка к родителю. { -fact(id: 1, says: "Отмеченная шашка принадлежит синим") }, поэтому у синих и её родитель, а значит, и корень.
lesson-chains-1-praise = Ваш захват прошёл через обе отмеченные шашки до корня. Даже далёкий ход может решить партию.
lesson-chains-1-nudge = Вырастите шашку из отмеченной.

## Closing buds

lesson-closing-title = Закрываем почки
lesson-closing-summary = Сыграйте рядом с почкой, и она никому не достанется.
lesson-closing-1-teach = { -fact(id: 1, says: "Корень ваш") }, но синие могут захватить его с отмеченной почки. Поставьте шашку рядом с ней, чтобы её закрыть.
lesson-closing-1-praise = Вы { -fact(id: 2, says: "закрыли отмеченное поле") }, а другого пути у синих нет. Так и защищаются: закрывают почки.
lesson-closing-1-nudge = Сыграйте рядом с отмеченной почкой, а не на неё.

## How a game ends

lesson-early-end-title = Как кончается партия
lesson-early-end-summary = Когда корень уже никому не захватить, партия окончена.
lesson-early-end-1-teach = Верхушку, рядом с которой нет почек, захватить нельзя. Её называют закреплённой. Всё, что захватила закреплённая шашка, тоже закреплено.
lesson-early-end-1-praise = Из вашей шашки ничего не вырастет, так что корень она захватила навсегда. Корень закреплён, и { -fact(id: 1, says: "вы победили") }.
lesson-early-end-1-nudge = Найдите у корня почку, откуда некуда расти.
lesson-early-end-2-teach = Чтобы закрепить свою шашку, не оставьте ей почек и закрепите за собой всех её потомков. Один уже одеревенел. Остался отмеченный.
lesson-early-end-2-praise = Корень закреплён, так что другие почки не важны и { -fact(id: 1, says: "вы победили") }. А ещё партия кончается, когда не осталось почек.
lesson-early-end-2-nudge = Захватите отмеченную шашку с поля, откуда ничего не вырастет.

## The switch

lesson-switch-title = Смена цвета
lesson-switch-summary = Синие могут сменить цвет, поэтому красным нужен корень с равными шансами.
lesson-switch-1-teach = Когда корень поставлен, синие могут сменить цвет и взять красные. У корня в углу мало сторон, которые нужно защищать.
lesson-switch-1-praise = С корнем в углу { -fact(id: 1, says: "у красных форсированный выигрыш") }, а красными теперь играете вы. Сопернику придётся играть синими.
lesson-switch-1-nudge = Корень в углу выгоден красным.
lesson-switch-2-teach = Менять цвет не обязательно. Этот корень не лежит ни на одной линии из угла в угол, и защищать его трудно.
lesson-switch-2-praise = Здесь { -fact(id: 1, says: "у синих форсированный выигрыш") }. Поэтому ставьте такой корень, который трудно оценить. Теперь вы знаете все правила!
lesson-switch-2-nudge = Этот корень выгоден синим.

## Dead ends

lesson-dead-ends-title = Тупики
lesson-dead-ends-summary = Шашку, которая не открывает почек, не захватить. Ищите такой ход каждый раз.
lesson-dead-ends-1-teach = Ищите тупик — почку, где ваша шашка не откроет новых почек. Из неё ничего не вырастет, и она останется вашей навсегда.
lesson-dead-ends-1-praise = Ваша шашка { -fact(id: 1, says: "не открыла новых почек") }, и красным её не захватить. Синим хватает одного такого потомка корня, так что { -fact(id: 2, says: "вы победили") }.
lesson-dead-ends-1-nudge = Посмотрите рядом с корнем.
lesson-dead-ends-2-teach = Тупиком можно и защитить свою шашку. { -fact(id: 1, says: "Отмеченная шашка ваша") }, но с одной почки красные ещё могут её захватить.
lesson-dead-ends-2-praise = Вы заняли её последнюю почку и { -fact(id: 2, says: "не открыли новых почек") }. Теперь { -fact(id: 3, says: "отмеченная шашка закреплена") } за вами, и { -fact(id: 4, says: "вы победили") }.
lesson-dead-ends-2-nudge = Какая почка нужна красным? Опередите их.
lesson-dead-ends-3-teach = Красным нужны все потомки корня. { -fact(id: 1, says: "Отмеченные шашки закреплены") } за вами, так что остался всего один потомок.
lesson-dead-ends-3-praise = Вы { -fact(id: 2, says: "захватили отмеченную шашку") } и { -fact(id: 3, says: "не открыли новых почек") }. Эта ветка была последней, так что { -fact(id: 4, says: "вы победили") }.
lesson-dead-ends-3-nudge = Вырастите из последнего потомка шашку, у которой потомков уже не будет.
lesson-dead-ends-4-teach = Тупики бывают не только в углах. Почка — тупик, если каждое пустое поле рядом с ней уже касается какой-нибудь шашки.
lesson-dead-ends-4-praise = Вы { -fact(id: 1, says: "закрыли отмеченные поля") } и { -fact(id: 2, says: "не открыли новых почек") }. Этот захват — навсегда, а свободных сторон у корня не осталось.
lesson-dead-ends-4-nudge = Найдите почку, у которой все пустые соседние поля — уже почки.
lesson-dead-ends-5-teach = Атакуйте ряд одного цвета: захватите последнюю шашку — и падут все. Хватит одного тупика рядом с любой из них.
lesson-dead-ends-5-praise = Вы разом { -fact(id: 1, says: "захватили отмеченные шашки") } и { -fact(id: 2, says: "не открыли новых почек") }. Корень ваш навсегда, что бы ни случилось в других местах.
lesson-dead-ends-5-nudge = Идите по красному ряду вниз от корня.

## Settling by closing

lesson-settling-title = Закрыть и закрепить
lesson-settling-summary = Обезопасьте шашку: закройте её последнюю почку с соседнего поля.
lesson-settling-1-teach = Защитите свою отмеченную шашку: от неё зависит корень. Синие могут захватить её с отмеченной почки. Занимать эту почку не обязательно — достаточно закрыть.
lesson-settling-1-praise = Вы { -fact(id: 1, says: "закрыли отмеченное поле") }, и там ничего не вырастет. Теперь { -fact(id: 2, says: "отмеченные шашки закреплены") }, и { -fact(id: 3, says: "вы победили") }.
lesson-settling-1-nudge = Сыграйте рядом с отмеченной почкой, а не на неё.
lesson-settling-2-teach = Хотите закончить борьбу — закройте почку. Если её занять, часто открываются новые, и борьба продолжается.
lesson-settling-2-praise = Вы { -fact(id: 1, says: "закрыли отмеченное поле") } — последний подход к вашей верхушке у корня. Теперь ей ничто не грозит, так что { -fact(id: 2, says: "вы победили") }.
lesson-settling-2-nudge = У вашей верхушки e7 одна почка. Закройте её.
lesson-settling-3-teach = Займитесь последней почкой корня: это единственная надежда синих. { -fact(id: 1, says: "Отмеченная шашка закреплена") } за вами. Закрыть почку может шашка с любой ветки.
lesson-settling-3-praise = Вы { -fact(id: 2, says: "закрыли отмеченное поле") }. Новых потомков у корня не будет, а единственный принадлежит вам, так что { -fact(id: 3, says: "вы победили") }.
lesson-settling-3-nudge = Какая почка касается a5?
lesson-settling-4-teach = Проследите свой захват от корня до верхушки, где он начинается. Её-то и нужно защитить.
lesson-settling-4-praise = Вы { -fact(id: 1, says: "закрыли отмеченное поле") } рядом со своей верхушкой. Теперь { -fact(id: 2, says: "отмеченные шашки закреплены") }, а с ними и корень.
lesson-settling-4-nudge = Главная верхушка — c1.
lesson-settling-5-teach = Забудьте о длинной ветке: она навсегда у красных. У вашей отмеченной шашки две почки, и обе можно закрыть одним ходом.
lesson-settling-5-praise = Вы разом { -fact(id: 1, says: "закрыли отмеченные поля") }. Ваша шашка выросла на ветке, которая уже ничего не решает, и всё же { -fact(id: 2, says: "вы победили") }.
lesson-settling-5-nudge = Найдите почку, которая касается и d7, и e6.

## Stopping threats

lesson-threats-title = Отражаем угрозы
lesson-threats-summary = Спросите себя, что сделал бы соперник, будь ход его. Затем займите эту почку или закройте её.
lesson-threats-1-teach = Прежде чем ходить, представьте, что сейчас ход синих. Соперник тоже ищет тупики.
lesson-threats-1-praise = { -fact(id: 1, says: "Синие грозят выиграть на отмеченной почке") }. Она у самого корня, и { -fact(id: 2, says: "отмеченная почка — тупик") }. Проверяйте это на каждом ходу.
lesson-threats-1-nudge = Посмотрите на свободную сторону корня.
lesson-threats-2-teach = Прежде чем бороться за отмеченную ветку, проверьте другие ветки корня. Самый простой способ отразить угрозу — пойти туда самим.
lesson-threats-2-praise = { -fact(id: 1, says: "Синие грозили выиграть на a1") }, в тупике. Вы их опередили, и теперь { -fact(id: 2, says: "вы грозите выиграть на a4 и c4") }.
lesson-threats-2-nudge = Куда пошли бы синие, будь ход их?
lesson-threats-3-teach = Проверьте все тупики у красных шашек, от которых зависит корень. Угроза может быть далеко от последнего хода.
lesson-threats-3-praise = { -fact(id: 1, says: "Синие грозили выиграть на f7") }. Теперь { -fact(id: 2, says: "шашка g7 закреплена") } за вами, и { -fact(id: 3, says: "вы грозите выиграть на e3") }.
lesson-threats-3-nudge = Посмотрите в правый верхний угол.
lesson-threats-4-teach = Выбирайте внимательно: { -fact(id: 1, says: "синие грозят выиграть на любой из отмеченных почек") }. Заняв почку, вы закрываете соседние, а это может помочь синим.
lesson-threats-4-praise = Вы { -fact(id: 2, says: "закрыли a5") } и { -fact(id: 3, says: "захватили корень") }. Ход на a5 закрепил бы a7, и { -fact(id: 4, says: "синие победили бы") }.
lesson-threats-4-nudge = Не занимайте поле a5, а закройте его.
lesson-threats-5-teach = Следите, не закроют ли нужную вам почку. Корень у красных из-за отмеченной шашки, а захватить её можно лишь с одной почки.
lesson-threats-5-praise = { -fact(id: 1, says: "Красные грозили выиграть на любом из отмеченных полей") }, закрыв вашу почку. Вы вовремя { -fact(id: 2, says: "захватили корень") } и { -fact(id: 3, says: "закрыли отмеченные поля") }.
lesson-threats-5-nudge = Займите свою почку, пока красные её не закрыли.

## Claim and close

lesson-claim-and-close-title = Захват с закрытием
lesson-claim-and-close-summary = Захватите корень ходом, который заодно закроет нужную сопернику почку.
lesson-claim-and-close-1-teach = Отмеченную шашку, а с ней и корень, можно захватить с двух почек. Выберите ту, что решает ещё одну задачу.
lesson-claim-and-close-1-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли b1") }, его последнюю сторону, так что { -fact(id: 3, says: "у вас форсированный выигрыш") }. После a3 { -fact(id: 4, says: "форсированный выигрыш был бы у синих") }.
lesson-claim-and-close-1-nudge = Какой захват заодно прикроет свободную сторону корня?
lesson-claim-and-close-2-teach = Отбейте корень и заодно закройте почку, нужную красным. Их последний ход ничего не закрыл, и это ваш шанс.
lesson-claim-and-close-2-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли отмеченное поле") }, откуда красные хотели напасть. Теперь { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-claim-and-close-2-nudge = Красные метят на c3. Захватите корень и закройте эту почку.
lesson-claim-and-close-3-teach = Выберите захват, который оставит красным меньше всего ответов. Мишень — любая красная шашка, от которой зависит корень.
lesson-claim-and-close-3-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли отмеченное поле") }. Красным придётся захватывать вашу новую шашку, и { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-claim-and-close-3-nudge = Шашку a4 можно захватить напрямую.
lesson-claim-and-close-4-teach = Захват с закрытием хорош и в защите. { -fact(id: 1, says: "Синие грозят выиграть на любой из отмеченных почек") }, перекрыв ваш единственный путь.
lesson-claim-and-close-4-praise = Одним ходом вы { -fact(id: 2, says: "захватили корень") }, { -fact(id: 3, says: "закрыли отмеченное поле") } и { -fact(id: 4, says: "не открыли новых почек") }. Теперь { -fact(id: 5, says: "у вас форсированный выигрыш") }.
lesson-claim-and-close-4-nudge = Захватите a7, пока не поздно.
lesson-claim-and-close-5-teach = Посмотрите на три почки в левом нижнем углу. Кто сыграет там первым, тот и решит, какие останутся открытыми.
lesson-claim-and-close-5-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли b1") }, а ведь { -fact(id: 3, says: "синие грозили выиграть на b1") }. Теперь { -fact(id: 4, says: "вы грозите выиграть на c1 и c5") }.
lesson-claim-and-close-5-nudge = Корень у синих из-за шашки a2. Захватите её и закройте почку.

## The staircase

lesson-staircase-title = Лестница
lesson-staircase-summary = Когда обе стороны захватывают с закрытием, ветка идёт лестницей. Смотрите, кому достанется последняя ступенька.
lesson-staircase-1-teach = Синие только что захватили вашу отмеченную шашку. Ответьте поворотом: захватите их верхушку и закройте почку у своей шашки.
lesson-staircase-1-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли отмеченное поле") }. Пойди вы прямо, оно осталось бы открытым и { -fact(id: 3, says: "форсированный выигрыш был бы у синих") }.
lesson-staircase-1-nudge = Захватите верхушку синих сбоку.
lesson-staircase-2-teach = Поверните ещё раз. Каждая ступенька вынуждает следующую, поэтому ветка растёт лестницей, а ваши шашки встают на одну диагональ.
lesson-staircase-2-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли e4") }. Проследите взглядом свою диагональ: она кончается в углу, на g7.
lesson-staircase-2-nudge = Держитесь диагонали.
lesson-staircase-3-teach = Прежде чем ходить, рассчитайте лестницу до конца. Край близко: посмотрите, кому достанется последняя ступенька.
lesson-staircase-3-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли f5") }. Если синие шагнут на f7, { -fact(id: 3, says: "вы выигрываете на g7") }. Если на g6, { -fact(id: 4, says: "вы выигрываете на g7") } точно так же.
lesson-staircase-3-nudge = Сделайте ещё шаг по диагонали.
lesson-staircase-4-teach = Достройте лестницу. Остались две почки, и каждая закрывает другую. Последняя ступенька — тупик.
lesson-staircase-4-praise = Вы { -fact(id: 1, says: "не открыли новых почек") }, и вся лестница закрепилась. Вот почему так силён корень на линии из угла в угол.
lesson-staircase-4-nudge = Захватите верхушку синих.
lesson-staircase-5-teach = Красные не повернули, а пошли прямо. Если соперник пропустил ступеньку, захватите с закрытием вместо него.
lesson-staircase-5-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли отмеченное поле") } — ступеньку, которую пропустили красные. Теперь { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-staircase-5-nudge = Захватите верхушку красных и заодно закройте f6.

## Guarding the root

lesson-holding-title = Защита корня
lesson-holding-summary = Выбирайте ход, после которого корень ваш и одним ходом его не отбить.
lesson-holding-1-teach = Ищите ход, после которого синие не смогут сразу захватить корень. Захватить его легко. Удержать хотя бы на ход гораздо труднее.
lesson-holding-1-praise = Вы { -fact(id: 1, says: "закрыли f7") }, и теперь g6 держат две ваши шашки. Одним ходом синим с обеими не справиться, так что { -fact(id: 2, says: "у вас форсированный выигрыш") }.
lesson-holding-1-nudge = Закройте последнюю почку корня.
lesson-holding-2-teach = Сделайте второй захват на другой ветке. { -fact(id: 1, says: "Корень ваш") } благодаря отмеченной шашке, но красные могут тут же её захватить.
lesson-holding-2-praise = Вы { -fact(id: 2, says: "захватили отмеченную шашку") }, и корень ваш вдвойне. Красные успеют ответить лишь на одной ветке, и { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-holding-2-nudge = Захватите второго потомка корня.
lesson-holding-3-teach = Подстрахуйте захват, от которого зависит корень. Дайте отмеченной шашке второго красного потомка, и синим придётся снимать два захвата.
lesson-holding-3-praise = Вы подстраховали захват и { -fact(id: 1, says: "закрыли отмеченное поле") } — свободную сторону корня. Синим не подступиться, и { -fact(id: 2, says: "у вас форсированный выигрыш") }.
lesson-holding-3-nudge = Один ход и страхует захват, и закрывает почку.
lesson-holding-4-teach = Открывайте как можно меньше почек: с каждой соперник может ответить захватом. Здесь есть пять ходов, которые захватывают корень.
lesson-holding-4-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "не открыли новых почек") }, так что синим не подступиться. Теперь { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-holding-4-nudge = Какой из пяти открывает меньше всего почек?
lesson-holding-5-teach = Сомневаетесь — играйте к краю или в угол: там шашка открывает мало почек. В центре она может открыть три.
lesson-holding-5-praise = Вы { -fact(id: 1, says: "захватили корень") }, { -fact(id: 2, says: "закрыли a2") } и { -fact(id: 3, says: "не открыли новых почек") }. После b3 синие могли бы отбить его тремя способами.
lesson-holding-5-nudge = Корень у синих из-за b1.

## Two threats at once

lesson-two-threats-title = Двойная угроза
lesson-two-threats-summary = Создайте две угрозы, которые не отразить одним ходом, и исполните ту, что останется.
lesson-two-threats-1-teach = Ищите ход, который превращает почки в тупики. Одну угрозу отразить можно, а две сразу — часто нет.
lesson-two-threats-1-praise = Теперь { -fact(id: 1, says: "вы грозите выиграть на a6 и a7") }. Если красные займут a7, это закроет a6 и закрепит вашу шашку a5, так что { -fact(id: 2, says: "вы сразу выигрываете") }.
lesson-two-threats-1-nudge = Превратите угол в тупик.
lesson-two-threats-2-teach = Атакуйте ряд из трёх синих шашек: любой неуязвимый красный потомок захватит их все. У отмеченной шашки в конце ряда три почки.
lesson-two-threats-2-praise = Вы { -fact(id: 1, says: "захватили корень") }, и теперь { -fact(id: 2, says: "вы грозите выиграть на любой из отмеченных почек") }. Синие отразят только одну угрозу.
lesson-two-threats-2-nudge = Сыграйте на среднюю из трёх почек.
lesson-two-threats-3-teach = Захватите верхушку в лоб, и почки по обе стороны от неё станут угрозами. Эта форма встретится вам ещё не раз.
lesson-two-threats-3-praise = Вы { -fact(id: 1, says: "захватили корень") }, и теперь { -fact(id: 2, says: "вы грозите выиграть на a3 и c3") }. Если синие займут a3, { -fact(id: 3, says: "вы выигрываете на c3") }.
lesson-two-threats-3-nudge = Захватите b3 в лоб.
lesson-two-threats-4-teach = Грозите не только занять почку, но и закрыть её. Исчезни последняя почка у вашей отмеченной шашки — и ей уже ничто не страшно.
lesson-two-threats-4-praise = Теперь { -fact(id: 1, says: "вы грозите выиграть на любой из отмеченных почек") }: один ход занимает вашу последнюю почку, другой закрывает её. Обе угрозы красным не отразить.
lesson-two-threats-4-nudge = Сыграйте так, чтобы на f1 появилась почка.
lesson-two-threats-5-teach = Создавайте угрозы подальше друг от друга: так их труднее всего отразить. У вас есть шансы на двух ветках.
lesson-two-threats-5-praise = Вы { -fact(id: 1, says: "захватили b1") } и { -fact(id: 2, says: "закрыли d3") }. Теперь { -fact(id: 3, says: "вы грозите выиграть на b4 и e1") }, по разные стороны дерева.
lesson-two-threats-5-nudge = Найдите ход, который поможет и c3, и нижнему ряду.
lesson-two-threats-6-teach = Защищайтесь ходом, который сам создаёт угрозы. Эту позицию вы уже видели: { -fact(id: 1, says: "синие грозят выиграть на отмеченной почке") }.
lesson-two-threats-6-praise = Вы { -fact(id: 2, says: "закрыли a7") }, и теперь { -fact(id: 3, says: "вы грозите выиграть на b5 и d7") }. Синие отразят только одну угрозу.
lesson-two-threats-6-nudge = Не занимайте отмеченную почку, а закройте её.

## A second front

lesson-second-front-title = Второй фронт
lesson-second-front-summary = Синим нужна одна ветка корня, а красным — все. Поэтому синие завязывают борьбу в новых местах.
lesson-second-front-1-teach = Отвлекитесь от последнего хода. Синим нужна всего одна ветка корня, и она может быть новой.
lesson-second-front-1-praise = Этот угол всё время был свободен, и { -fact(id: 1, says: "вы победили") }. Шагни вы на f6, { -fact(id: 2, says: "форсированный выигрыш был бы у красных") }.
lesson-second-front-1-nudge = Забудьте о лестнице. Посмотрите на корень.
lesson-second-front-2-teach = Не боритесь там, где красные сильны. Они захватили отмеченную шашку и вот-вот её закрепят.
lesson-second-front-2-praise = Ваша новая ветка { -fact(id: 1, says: "захватила корень") } и { -fact(id: 2, says: "закрыла отмеченное поле") }. Теперь у красных два фронта, а { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-second-front-2-nudge = У корня есть свободная сторона.
lesson-second-front-3-teach = Начните заново. Эта лестница свернула за угол и складывается в пользу красных, но у корня в центре четыре стороны.
lesson-second-front-3-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли отмеченное поле") }. Даже если старая ветка останется у красных, на этой { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-second-front-3-nudge = Оставьте старую ветку в покое.
lesson-second-front-4-teach = Играя красными, стерегите все ветки, даже тихие. Ваша отмеченная шашка — потомок корня, и синие могут завязать там борьбу.
lesson-second-front-4-praise = { -fact(id: 1, says: "Синие грозили выиграть на a5") }. Вы их опередили и { -fact(id: 2, says: "закрыли a6") }. Теперь { -fact(id: 3, says: "шашка a4 закреплена") }, и { -fact(id: 4, says: "у вас форсированный выигрыш") }.
lesson-second-front-4-nudge = Обезопасьте отмеченную шашку.
lesson-second-front-5-teach = Сначала займитесь свободной стороной корня. { -fact(id: 1, says: "Корень у синих") } из-за отмеченной шашки, но эта борьба подождёт.
lesson-second-front-5-praise = Вы заняли последнюю сторону корня и { -fact(id: 2, says: "закрыли d7 и f7") }. Остался один фронт, и { -fact(id: 3, says: "вы грозите выиграть на g7") }.
lesson-second-front-5-nudge = Пересчитайте стороны корня. Какая ещё свободна?

## The last word

lesson-last-word-title = Последнее слово
lesson-last-word-summary = Решает только последний захват. Прежде чем ходить, посмотрите, какие почки откроет ваша шашка.
lesson-last-word-1-teach = Проверьте, что откроет каждый ход. Захватить корень можно несколькими ходами, но есть среди них отравленные: они открывают тупик сопернику.
lesson-last-word-1-praise = Вы { -fact(id: 1, says: "не открыли новых почек") }, и { -fact(id: 2, says: "у вас форсированный выигрыш") }. Ход a6 или b7 открывает угол, и тогда { -fact(id: 3, says: "синие выигрывают на a7") }.
lesson-last-word-1-nudge = Не открывайте синим угол.
lesson-last-word-2-teach = Переберите почки одну за другой. Что откроет каждая и что там смогут сделать красные?
lesson-last-word-2-praise = Вы { -fact(id: 1, says: "закрыли d6") }, и у красных остались только плохие ходы. Ход на d6 с виду не хуже, но тогда { -fact(id: 2, says: "красные выигрывают на c6") }.
lesson-last-word-2-nudge = Закройте d6.
lesson-last-word-3-teach = Оставьте сопернику только отравленную почку. Пропускать ход нельзя, и ему придётся туда пойти.
lesson-last-word-3-praise = Вы { -fact(id: 1, says: "закрыли f1") }, и теперь { -fact(id: 2, says: "d1 — единственная почка") }. Красные вынуждены пойти туда, и тогда { -fact(id: 3, says: "вы выигрываете на e1") }.
lesson-last-word-3-nudge = Оставьте красным только d1.
lesson-last-word-4-teach = Ищите тихий ход, даже если корень пока останется у красных. Три из этих четырёх почек открывают красным тупик.
lesson-last-word-4-praise = Вы { -fact(id: 1, says: "не открыли новых почек") }, и яд достаётся красным. На a7 ответьте b7 — и { -fact(id: 2, says: "вы выигрываете") }. На g7 ответьте f7 — и { -fact(id: 3, says: "вы выигрываете") }.
lesson-last-word-4-nudge = Найдите ход, который не открывает новых почек.
lesson-last-word-5-teach = Рассчитайте узкий коридор, где все ходы вынуждены: мой, твой, мой. За кем там последнее слово?
lesson-last-word-5-praise = Коридор кончается вашим ходом: a2, a1, b1. Затем синие вынуждены сыграть g7, и { -fact(id: 1, says: "вы выигрываете на g6") }. А если начать с g7, { -fact(id: 2, says: "синие выигрывают на g6") }.
lesson-last-word-5-nudge = Ход g7 захватывает корень, но что он открывает?

## Waiting moves

lesson-waiting-moves-title = Выжидательные ходы
lesson-waiting-moves-summary = Ход на закреплённой ветке не захватит корень, но закроет соседние почки. Он выручит, когда все остальные отравлены.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "Отмеченная шашка закреплена") }, поэтому ход на её ветке не захватит корень. Он передаёт очередь и закрывает соседние почки. Его называют выжидательным.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "Отмеченная почка — единственный выжидательный ход") }. На доске такие почки пустые внутри. Это почти то же, что пропустить ход.
lesson-waiting-moves-1-nudge = Идите по ветке, которая начинается с отмеченной шашки.
lesson-waiting-moves-2-teach = Не трогайте отмеченную почку: она отравлена. Она открывает тупик, а кому он достанется, тот и решит партию.
lesson-waiting-moves-2-praise = Вы выждали, и теперь { -fact(id: 1, says: "a7 — единственная почка") }. Синие вынуждены пойти туда, и тогда { -fact(id: 2, says: "вы выигрываете на a6") }.
lesson-waiting-moves-2-nudge = Пусть на отмеченную почку пойдут синие.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "Корень ваш") }, главное — его не упустить. Одна из двух почек всё испортит.
lesson-waiting-moves-3-praise = Это { -fact(id: 2, says: "был выжидательный ход") }. Красные вынуждены сыграть f1, и тогда { -fact(id: 3, says: "вы выигрываете на g1") }.
lesson-waiting-moves-3-nudge = Какая почка откроет красным тупик?
lesson-waiting-moves-4-teach = Наберитесь терпения. { -fact(id: 1, says: "Корень у синих") }, и захватить его можно прямо сейчас. Выждать труднее.
lesson-waiting-moves-4-praise = Теперь синие вынуждены сыграть g7, и { -fact(id: 2, says: "вы выигрываете на f7") }. А если самим захватить корень ходом g7, { -fact(id: 3, says: "синие выигрывают на f7") }.
lesson-waiting-moves-4-nudge = Захват корня открывает f7. Кому достанется это поле?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Отмеченные почки — единственные выжидательные ходы") }, и кажется, что каждому по одному. Но посмотрите, как они влияют друг на друга.
lesson-waiting-moves-5-praise = Вы { -fact(id: 2, says: "закрыли g2") }, так что две почки дали всего один ход. Синие вынуждены сыграть a2 или b1, и тогда { -fact(id: 3, says: "вы выигрываете на a1") }.
lesson-waiting-moves-5-nudge = Две почки рядом — это всего один выжидательный ход.

## Counting waiting moves

lesson-counting-title = Считаем выжидательные ходы
lesson-counting-summary = Когда все остальные ходы отравлены, сосчитайте выжидательные и оставьте чётное число.
lesson-counting-1-teach = Последний выжидательный ход должен быть вашим. У кого они кончатся, тот пойдёт на отмеченную почку, а она отравлена. Три почки в ряд — это один ход или два.
lesson-counting-1-praise = Вы { -fact(id: 1, says: "закрыли a5 и a7") }, и { -fact(id: 2, says: "выжидательных ходов не осталось") }. Красные вынуждены сыграть g2, и тогда { -fact(id: 3, says: "вы выигрываете на g1") }.
lesson-counting-1-nudge = Уберите все три одной шашкой.
lesson-counting-2-teach = Считайте и те почки, которые откроет выжидательный ход. Отравлена здесь отмеченная почка.
lesson-counting-2-praise = Вы { -fact(id: 1, says: "закрыли f7") }, поэтому g7 уже не откроется и { -fact(id: 2, says: "выжидательных ходов не осталось") }. А после f7 { -fact(id: 3, says: "форсированный выигрыш был бы у синих") }.
lesson-counting-2-nudge = Один из двух ходов подарит синим выжидательный.
lesson-counting-3-teach = Если не выходит истратить все выжидательные ходы, оставьте два: один сопернику, а последний себе.
lesson-counting-3-praise = Теперь { -fact(id: 1, says: "осталось два выжидательных хода") }: a6 синим, затем a7 вам. Синие вынуждены сыграть a1, и { -fact(id: 2, says: "вы выигрываете на a2") }.
lesson-counting-3-nudge = Для каждого выжидательного хода сосчитайте, сколько их останется.
lesson-counting-4-teach = Оставьте чётное число выжидательных ходов. Сначала найдите отравленную почку, потом переберите в уме все выжидательные ходы.
lesson-counting-4-praise = Теперь { -fact(id: 1, says: "осталось два выжидательных хода") }: b7, затем a7. После a6 { -fact(id: 2, says: "остаётся один выжидательный ход") }, и { -fact(id: 3, says: "форсированный выигрыш был бы у красных") }.
lesson-counting-4-nudge = Почка g7 отравлена. Оставьте ровно два хода.
lesson-counting-5-teach = Считайте ходы, а не почки. Одинокая почка — один ход, и две рядом — тоже один.
lesson-counting-5-praise = Отмеченные почки закрывают друг друга, поэтому { -fact(id: 1, says: "осталось два выжидательных хода") }, а не три. Последний — ваш, и { -fact(id: 2, says: "у вас форсированный выигрыш") }.
lesson-counting-5-nudge = Почка c6 отравлена. А что откроет a2?
lesson-counting-6-teach = Сосчитайте выжидательные ходы в каждом месте и сложите. В коридоре, который начинается с отмеченной почки, три хода.
lesson-counting-6-praise = Вы { -fact(id: 1, says: "закрыли g5") } и { -fact(id: 2, says: "открыли g7") }. Вместе с тремя в коридоре { -fact(id: 3, says: "осталось четыре выжидательных хода") }, и { -fact(id: 4, says: "у вас форсированный выигрыш") }.
lesson-counting-6-nudge = Оставьте наверху нечётное число — в придачу к тем трём.

## The root and the switch

lesson-root-and-switch-title = Корень и смена цвета
lesson-root-and-switch-summary = На 7×7 берите красные, если корень на линии из угла в угол, а иначе — синие.
lesson-root-and-switch-1-teach = Подумайте, где кончится лестница от корня. Красным нужно, чтобы в углу. Две линии из угла в угол называют большими диагоналями.
lesson-root-and-switch-1-praise = На этой доске { -fact(id: 1, says: "с корнем на больших диагоналях у красных форсированный выигрыш") }, а { -fact(id: 2, says: "с любым другим корнем форсированный выигрыш у синих") }.
lesson-root-and-switch-1-nudge = Представьте букву Х из угла в угол.
lesson-root-and-switch-2-teach = Играя синими, сначала посмотрите, где стоит корень. Центр кажется уязвимым: почки со всех четырёх сторон.
lesson-root-and-switch-2-praise = Центр лежит на обеих больших диагоналях, поэтому { -fact(id: 1, says: "у красных форсированный выигрыш") }. Найти его трудно, но брать нужно красные.
lesson-root-and-switch-2-nudge = Стоит ли корень на линии из угла в угол?
lesson-root-and-switch-3-teach = Решите, достаточно ли надёжен край для красных. Там у корня нужно защищать лишь три стороны.
lesson-root-and-switch-3-praise = Этот корень вне больших диагоналей, поэтому { -fact(id: 1, says: "у синих форсированный выигрыш") }. Начните с отмеченной почки и ищите тупики вдоль края.
lesson-root-and-switch-3-nudge = Стоит ли корень на линии из угла в угол?
lesson-root-and-switch-4-teach = Проверяйте обе большие диагонали. Легко забыть ту, что идёт из левого верхнего угла в правый нижний.
lesson-root-and-switch-4-praise = Корень на отмеченной линии, поэтому { -fact(id: 1, says: "у красных форсированный выигрыш") }. Вы выбрали лучшую сторону ещё до первой схватки.
lesson-root-and-switch-4-nudge = Проследите линию от a7 до g1.
lesson-root-and-switch-5-teach = Смотрите внимательно: «почти» не считается. В шаге от диагонали лестница кончается на краю, а не в углу.
lesson-root-and-switch-5-praise = Корень рядом с диагональю, а не на ней, поэтому { -fact(id: 1, says: "у синих форсированный выигрыш") }. Начать можно, например, с отмеченной почки.
lesson-root-and-switch-5-nudge = Диагональ проходит через b2 и c3.
lesson-root-and-switch-6-teach = Когда корень ставите вы, цвет выбирает соперник. Если он всегда меняет цвет, вы можете нарочно получить синие.
lesson-root-and-switch-6-praise = Если он сменит цвет, лучшая сторона ваша: { -fact(id: 1, says: "с корнем вне больших диагоналей у синих форсированный выигрыш") }. На 9×9 самым равным выглядит корень b2.
lesson-root-and-switch-6-nudge = Избегайте обеих больших диагоналей.

## Roots on larger boards

lesson-big-roots-title = Корни на больших досках
lesson-big-roots-summary = Большие диагонали и здесь выглядят лучшими для красных. Узнайте, где выигрыш доказан, а где лишь вероятен.
lesson-big-roots-1-teach = Корень просчитан, когда компьютер проверил все защиты. На 9×9 просчитано большинство корней, но в пользу красных лишь восемь. У самых простых меньше всего сторон, которые нужно защищать.
lesson-big-roots-1-praise = На 9×9 { -fact(id: 1, says: "с корнем в углу у красных форсированный выигрыш") }. Гораздо труднее доказать, что { -fact(id: 2, says: "у красных форсированный выигрыш и с корнем на c3, c7, g3 или g7") }.
lesson-big-roots-1-nudge = Идите в самый конец большой диагонали.
lesson-big-roots-2-teach = Этот корень кажется сильным: он так близко к центру. Но прежде чем выбирать, проверьте большие диагонали, как и на 7×7.
lesson-big-roots-2-praise = До обеих отмеченных линий ему не хватает одного поля. На 9×9 тоже { -fact(id: 1, says: "с корнем вне больших диагоналей у синих форсированный выигрыш") }.
lesson-big-roots-2-nudge = Стоит ли корень на линии из угла в угол?
lesson-big-roots-3-teach = Вы остались синими, и у корня четыре почки на выбор. Для начала хорошо увести борьбу к краю, где теснее.
lesson-big-roots-3-praise = Вы { -fact(id: 1, says: "захватили корень") }, и { -fact(id: 2, says: "у вас форсированный выигрыш") }. Путь долгий, но доказательство компьютера начинается именно так.
lesson-big-roots-3-nudge = До левого края всего два поля.
lesson-big-roots-4-teach = Кажется, что корню в углу тесно: у него всего две почки. Зато и защищать красным нужно только эти две стороны.
lesson-big-roots-4-praise = Угол лежит на большой диагонали, и здесь гадать не нужно: { -fact(id: 1, says: "у красных форсированный выигрыш") }.
lesson-big-roots-4-nudge = Кому были выгодны большие диагонали на 7×7?
lesson-big-roots-5-teach = Когда корень ставите вы, цвет выбирает соперник. Если корень просчитан, он просто возьмёт лучшую сторону. Задайте ему настоящую задачу.
lesson-big-roots-5-praise = На 9×9 { -fact(id: 1, says: "не просчитаны только корни на отмеченных полях") }. По оценке компьютера, { -fact(id: 2, says: "самым равным выглядит b2") }, наряду с b8, h2 и h8.
lesson-big-roots-5-nudge = Держитесь большой диагонали: рядом с углом или поближе к центру.
lesson-big-roots-6-teach = На большой доске глаз может подвести, так что считайте. Корень на большой диагонали, если до двух ближайших краёв одинаково далеко.
lesson-big-roots-6-praise = Два поля в одну сторону и три в другую — мимо, так что { -fact(id: 1, says: "у синих форсированный выигрыш") }.
lesson-big-roots-6-nudge = Сосчитайте отмеченные поля справа, а потом снизу.

## Reading a staircase

lesson-long-staircase-title = Расчёт лестницы
lesson-long-staircase-summary = Не считайте ступеньки. Проследите взглядом свою диагональ и посмотрите, где она упрётся в край.
lesson-long-staircase-1-teach = Лестницу не нужно считать ход за ходом. Все ваши ступеньки ложатся на одну диагональ. Две следующие отмечены — просто продолжите линию.
lesson-long-staircase-1-praise = Если синие пойдут по лестнице дальше, всё кончится так. Ваша ступенька в углу { -fact(id: 1, says: "не открыла новых почек") }, так что { -fact(id: 2, says: "вы победили") }.
lesson-long-staircase-1-nudge = За ними идут g7 и h6. Продолжайте в ту же сторону.
lesson-long-staircase-2-teach = Рассчитайте лестницу и доверьтесь расчёту. До конца ещё далеко, но посмотрите, куда ведёт ваша диагональ.
lesson-long-staircase-2-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли e4") } на пути к i1. Синие могут сойти с лестницы, но всё равно { -fact(id: 3, says: "у вас форсированный выигрыш") }.
lesson-long-staircase-2-nudge = Ваша диагональ кончается в углу, так что держитесь её.
lesson-long-staircase-3-teach = Первая ступенька задаёт направление. Обе отмеченные почки дают захват с закрытием, но начинают разные лестницы. Рассчитайте каждую до края.
lesson-long-staircase-3-praise = Если синие пойдут по лестнице дальше, угол ваш. Тогда { -fact(id: 1, says: "шашка g4 закреплена") }, и { -fact(id: 2, says: "g4 принадлежит вам") } навсегда. Другой путь кончается на e1.
lesson-long-staircase-3-nudge = Проведите линию от корня через каждую отмеченную почку.
lesson-long-staircase-4-teach = Не всякая лестница кончается в углу. Снова проследите диагональ своих красных шашек: куда ведёт эта?
lesson-long-staircase-4-praise = Это не угол, поэтому ваша ступенька там { -fact(id: 1, says: "открыла i8") }, и { -fact(id: 2, says: "партия продолжается") }. Сама по себе эта лестница ничего не закрепляет.
lesson-long-staircase-4-nudge = Ваши следующие ступеньки — f4 и g5. Продолжайте в ту же сторону.
lesson-long-staircase-5-teach = Лестница упёрлась в край, и синие захватили вашу последнюю ступеньку. Закрывать наверху больше нечего, так что снова оглядите всё дерево.
lesson-long-staircase-5-praise = Вы { -fact(id: 1, says: "захватили корень") } и { -fact(id: 2, says: "закрыли b1") }, и теперь { -fact(id: 3, says: "у вас форсированный выигрыш") }. Пойди вы дальше, на i9, { -fact(id: 4, says: "форсированный выигрыш был бы у синих") }.
lesson-long-staircase-5-nudge = Захватите с закрытием у подножия лестницы.
lesson-long-staircase-6-teach = Роль угла могут сыграть другие шашки. Ваша новая лестница выходит к краю возле отмеченной шашки. Откроет ли ваша ступенька там хоть одну почку?
lesson-long-staircase-6-praise = Теперь { -fact(id: 1, says: "у вас форсированный выигрыш") }. Если синие пойдут по лестнице дальше, всё кончится так: ваша ступенька на d9 { -fact(id: 2, says: "не открыла новых почек") }, и { -fact(id: 3, says: "вы победили") }.
lesson-long-staircase-6-nudge = Сделайте следующий шаг по диагонали от h5 к d9.

## The mirror

lesson-mirror-title = Зеркало
lesson-mirror-summary = Если корень на большой диагонали, у веток-двойников разные владельцы. Поэтому повторение ходов выгодно синим.
lesson-mirror-1-teach = Представьте зеркало вдоль отмеченной диагонали. У каждого поля с одной стороны есть двойник с другой. До сих пор вы на каждый ход отвечали его двойником.
lesson-mirror-1-praise = Просто, но смотрите: { -fact(id: 1, says: "корень у синих") }. У веток-двойников разные владельцы, а красным нужны обе, так что { -fact(id: 2, says: "повторять ходы до конца — значит проиграть") }.
lesson-mirror-1-nudge = Идите от d7 прямо к зеркалу, а потом ещё столько же.
lesson-mirror-2-teach = Красным нужно вовремя перестать повторять. Ищите ход, который синим не повторить. У почки на линии зеркала нет двойника.
lesson-mirror-2-praise = Вы { -fact(id: 1, says: "не открыли новых почек") }, и { -fact(id: 2, says: "вы победили") }. Повтори вы за синими ещё раз, на i8, { -fact(id: 3, says: "форсированный выигрыш был бы у синих") }.
lesson-mirror-2-nudge = На линии зеркала две почки. Одна из них — тупик.
lesson-mirror-3-teach = Теперь вы за синих, а красные только что перестали повторять за вами. Поменяйтесь ролями: пусть у всех почек снова будут двойники, а ход — у красных.
lesson-mirror-3-praise = Это { -fact(id: 1, says: "был выжидательный ход") }. Теперь начинать красным. Вам хватит одной из двух веток-двойников, так что { -fact(id: 2, says: "вы форсированно выигрываете, повторяя ходы") }.
lesson-mirror-3-nudge = На линии зеркала лежит только одна почка.
lesson-mirror-4-teach = Кто в зеркале ходит первым, за тем и повторяют. Найдите запасной ход, который передаст очередь красным. Он может открыть новые почки — лишь бы они были двойниками.
lesson-mirror-4-praise = Вы { -fact(id: 1, says: "открыли e6 и f5") }, а это двойники, как a8 и h1. Что бы ни выбрали красные, { -fact(id: 2, says: "вы форсированно выигрываете, повторяя ходы") }.
lesson-mirror-4-nudge = Не трогайте двойников, сыграйте на линии зеркала.
lesson-mirror-5-teach = У всех почек были двойники, пока красные не сыграли a7. Не затевайте свою борьбу. Просто восстановите зеркало.
lesson-mirror-5-praise = Вы ответили на a7 двойником, и { -fact(id: 1, says: "вы форсированно выигрываете, повторяя ходы") }. Двойники не соприкасаются, поэтому ход красных никогда не закроет ваш.
lesson-mirror-5-nudge = Идите от a7 прямо к зеркалу, а потом ещё столько же.
lesson-mirror-6-teach = Зеркало работает на любой доске, сколько бы ни осталось места. До хода красных у всех почек были двойники, так что считать вперёд вовсе не нужно.
lesson-mirror-6-praise = Теперь { -fact(id: 1, says: "вы форсированно выигрываете, повторяя ходы") }. Вот один из финалов: красные выбирали ходы, вы отвечали двойниками, и { -fact(id: 2, says: "вы победили") }.
lesson-mirror-6-nudge = Идите от i3 прямо к зеркалу, а потом ещё столько же.

## The Puzzles tab

puzzles = Задачи
puzzle-fetching = Загружаем задачи…
puzzle-not-fetched = Задачи не загрузились
puzzle-file-missing = Их не удалось скачать. Проверьте соединение. После загрузки они доступны и без интернета.
puzzle-file-damaged = Файл, который прислал сайт, повреждён в строке { $line }.
puzzle-your-rating = Ваш рейтинг в задачах
puzzle-total = { $solved ->
        [0] Впереди { $all ->
            [one] { $all } задача
            [few] { $all } задачи
           *[many] { $all } задач
        }
       *[other] Решено { $solved } из { $all }
    }
puzzle-next = Следующая задача
puzzle-by-grade = По сложности
puzzle-by-idea = По приёмам: выберите, что отработать
puzzle-count = { $solved } из { $all }
puzzle-grade = { $grade ->
        [1] Разминка
        [2] Легко
        [3] Непросто
        [4] Трудно
       *[5] Адски
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Ваши самые сильные и самые слабые приёмы
puzzle-idea-rating = Рейтинг { $rating }
puzzle-idea-scale = Точка — ваш рейтинг в этом приёме. Засечка — ваш общий рейтинг в задачах, { $rating }.
puzzle-practise = Отработать: «{ $idea }»
puzzle-mistakes = Ваши ошибки
puzzle-mistakes-none = Повторять нечего
puzzle-mistakes-due = Повторить: { $count }
puzzle-mistakes-next = { $days ->
        [1] Новые — завтра
        [one] Новые — через { $days } день
        [few] Новые — через { $days } дня
       *[many] Новые — через { $days } дней
    }
puzzle-mistakes-left = { $count ->
        [0] На сегодня всё
       *[other] Осталось: { $count }
    }
puzzle-mistakes-done = Сегодня повторять нечего. Ошибка возвращается через день или позже — проверить, усвоен ли урок.
puzzle-mistakes-empty = Здесь появятся выигрыши, упущенные в партиях, и задачи, которые вам не дались.
puzzle-comes-back = { $days ->
        [1] Эта задача вернётся завтра.
        [one] Эта задача вернётся через { $days } день.
        [few] Эта задача вернётся через { $days } дня.
       *[many] Эта задача вернётся через { $days } дней.
    }
puzzle-learned = Эту задачу вы усвоили, и она больше не вернётся.

## The three-minute run

puzzle-run = Штурм за три минуты
puzzle-run-best = { $best ->
        [0] Обгоните часы
       *[other] Рекорд: { $best }
    }
puzzle-run-rules = В каждой задаче достаточно найти выигрывающий ход. Три промаха — и штурм окончен. Часы пойдут с вашим первым ходом.
puzzle-run-score = Счёт: { $score }
puzzle-run-strikes = Промахи: { $strikes } из { $most }
puzzle-run-right = Верно!
puzzle-run-answer = Здесь выигрывал ход { $square }.
puzzle-run-over = { $time ->
        [yes] Время вышло. Ваш счёт — { $score }
       *[no] Три промаха. Ваш счёт — { $score }
    }
puzzle-run-record = Это ваш новый рекорд!
puzzle-run-to-beat = { $best ->
        [0] Первые задачи самые лёгкие, так что присмотритесь к ним.
       *[other] Ваш рекорд — { $best }.
    }
puzzle-run-again = Ещё раз
puzzle-run-ended = Штурм окончен. Ваш счёт — { $score }
puzzle-run-end = Закончить
puzzle-run-leave-question = Закончить штурм?
puzzle-run-leave-warning = Набранные очки будут засчитаны.

## The daily puzzle

puzzle-daily = Задача дня
puzzle-daily-solved = Сегодня решена
puzzle-daily-shown = Завтра будет новая
puzzle-streak = { $days ->
        [1] Серия: 1 день
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
puzzle-share = Поделиться
puzzle-shared = { $slips ->
        [0] Задача дня QBF, { $date }: решена без промахов.
        [one] Задача дня QBF, { $date }: решена после { $slips } промаха.
       *[other] Задача дня QBF, { $date }: решена после { $slips } промахов.
    } Дней подряд: { $days }.
puzzle-calendar = Календарь
puzzle-streak-now = { $days ->
        [0] Решайте день в день — и будет серия.
        [one] Ваша серия — { $days } день.
        [few] Ваша серия — { $days } дня.
       *[many] Ваша серия — { $days } дней.
    }
puzzle-month-earlier = Предыдущий месяц
puzzle-month-later = Следующий месяц
puzzle-month-solved = Решено в тот же день: { $solved }. Решено позже: { $late }.
puzzle-play-day = Задача за { $date }
puzzle-day-solved = Решена
puzzle-day-late = Решена позже
puzzle-day-shown = Показан ответ
puzzle-date = { $month ->
        [1] { $day } января
        [2] { $day } февраля
        [3] { $day } марта
        [4] { $day } апреля
        [5] { $day } мая
        [6] { $day } июня
        [7] { $day } июля
        [8] { $day } августа
        [9] { $day } сентября
        [10] { $day } октября
        [11] { $day } ноября
       *[other] { $day } декабря
    }
puzzle-month = { $month ->
        [1] Январь { $year }
        [2] Февраль { $year }
        [3] Март { $year }
        [4] Апрель { $year }
        [5] Май { $year }
        [6] Июнь { $year }
        [7] Июль { $year }
        [8] Август { $year }
        [9] Сентябрь { $year }
        [10] Октябрь { $year }
        [11] Ноябрь { $year }
       *[other] Декабрь { $year }
    }
puzzle-weekday = { $day ->
        [0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
       *[other] Вс
    }

## A puzzle

puzzle = Задача
puzzle-task = { $colour } начинают и выигрывают
puzzle-task-detail = Найдите единственный выигрывающий ход.
puzzle-task-again = Здесь вы уже ошибались. Найдите выигрывающий ход.
puzzle-task-late = Это задача за { $date }, поэтому в серию она не войдёт.
puzzle-task-hold = { $colour } начинают и держатся
puzzle-task-hold-detail = { $opponent } должны выиграть, но пусть потрудятся. Найдите единственную самую долгую защиту.
puzzle-task-choose = Сменить цвет или остаться синими?
puzzle-task-choose-detail = Красные поставили корень. Выберите сторону, которая выигрывает при точной игре.
puzzle-task-judge = Ход { FORM($colour, "genitive") }. Кто выигрывает?
puzzle-task-judge-detail = По полю корня видно, кто выигрывал. Не упущен ли выигрыш последним ходом?
puzzle-task-count = Лестница красных должна кончиться в углу, поэтому им нужен корень на большой диагонали: на равном расстоянии от двух ближайших краёв.
puzzle-side-wins = { $side }
puzzle-switch = Взять красные
puzzle-stay = Остаться синими
puzzle-no-move = Здесь не нужно искать ход. Выберите сторону кнопкой.
puzzle-hollow-buds = На почку, пустую внутри, тоже можно ходить. Корень так не захватить, но соседние почки закроются.
puzzle-crosses = Крестиком отмечена почка, которую закрывает ход.
puzzle-keep-going = Хорошо. Продолжайте
puzzle-answered = { $opponent } ответили { $reply }. У вас по-прежнему форсированный выигрыш.
puzzle-replied = { $opponent } ответили { $reply }.
puzzle-copy = У каждой почки был двойник за пунктиром, так что повторение ходов выигрывает.
puzzle-still-there = У вас по-прежнему форсированный выигрыш.
puzzle-looking = Ищем ответ…
puzzle-thinking = { $opponent } думают…
puzzle-loses = Этот ход проигрывает
puzzle-loses-sooner = Этот ход проигрывает быстрее
puzzle-wins-next-turn = Теперь { FORM($opponent, "nominative") } выиграют не позже следующего хода, что бы вы ни делали.
puzzle-wrong-side = Эта сторона проигрывает
puzzle-ended = Он закончил партию, и корень у { FORM($opponent, "genitive") }.
puzzle-solved = Решено!
puzzle-solved-daily = { $days ->
        [1] Решено! Серия началась
        [one] Решено! Уже { $days } день подряд
        [few] Решено! Уже { $days } дня подряд
       *[many] Решено! Уже { $days } дней подряд
    }
puzzle-solved-late = Решено! Это была задача за { $date }
puzzle-solved-shown = Решено, но с показом ответа
puzzle-held = После любого другого хода проигрыш наступает не позже чем через два хода.
puzzle-mirrored = После этого у каждой почки был двойник, и синие могли выиграть, просто повторяя ходы.
puzzle-climbed = Это была ступенька лестницы.
puzzle-show-why = Почему?
puzzle-twins = Тогда у каждой почки есть двойник с той же буквой. Синие выигрывают, повторяя ходы.
puzzle-stairs-top = Это последняя ступенька отмеченной лестницы.
puzzle-stairs-won = Если обе стороны пойдут по лестнице дальше, вы выиграете на { $top }.
puzzle-stairs-lost = Вовремя сойдите с лестницы: подъём до { $top } проигрывает.
puzzle-stairs-open = Эта ступенька сохраняет вам выигрыш, хотя лестница кончится на { $top }, не закрепив корень.
puzzle-stairs-lit = Пройденная часть лестницы отмечена.
puzzle-can-wait = Корень уже ваш, так что можно выжидать.
puzzle-root-on = На доске { $size } у красных форсированный выигрыш при любом корне на большой диагонали, как { $root }.
puzzle-root-corner = На доске { $size } у красных форсированный выигрыш при корне в углу, как { $root }, на конце большой диагонали.
puzzle-root-off = На доске { $size } у синих форсированный выигрыш при любом корне вне больших диагоналей, как { $root }.
puzzle-first-move = Начать можно с { $square }.
puzzle-last-move-kept = Последний ход { FORM($winner, "genitive") } сохранил этот выигрыш.
puzzle-has-winning-move = У { FORM($winner, "genitive") } по-прежнему есть выигрывающий ход.
puzzle-root-thrown = Значит, выигрыш был у { FORM($loser, "genitive") }, но ход { $square } его упустил.
puzzle-missed-move = Ход { $square } сохранил бы выигрыш
puzzle-rating-brief = Ваш рейтинг: { $rating } ({ $change })
puzzle-rating-same = Ваш рейтинг не изменился: { $rating }.
puzzle-left = Эта задача засчитана как неудача, и ваш рейтинг теперь { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Ваш рейтинг вырос на { $by }, до { $rating }.
       *[no] Ваш рейтинг снизился на { $by }, до { $rating }.
    }
puzzle-play-it-out = Доиграть
puzzle-best-play = При точной игре выигрывают { FORM($winner, "nominative") }
puzzle-playing-out = Компьютер играет за обе стороны.
puzzle-played-out = Компьютер сыграл за обе стороны, и выиграли { FORM($winner, "nominative") }.
puzzle-hint = Подсказка
puzzle-hint-question = Взять подсказку?
puzzle-hint-warning = Тогда после решения ваш рейтинг будет { $hinted }, а не { $clean }. Если бросить задачу, это зачтётся как неудача.
puzzle-hint-cost = Без подсказки было бы { $clean }.
puzzle-hint-root = Корень на пунктире выгоден красным, любой другой — синим.
puzzle-hint-last-move = Так видно, кто выигрывал. Теперь проверьте последний ход.
puzzle-hint-stairs = Проследите отмеченную лестницу. Какая почка станет следующей ступенькой и где лестница кончится?
puzzle-hint-mirror = Пунктир — это зеркало. Сыграйте так, чтобы у каждой почки был двойник с другой стороны.
puzzle-shortlist = Сравните { $squares }. Один из этих ходов верный.
puzzle-answer = Ответ
puzzle-play-answer = Сделайте этот ход, чтобы продолжить.
puzzle-show-warning = Задача не будет считаться решённой, но вернётся к вам в разделе «Ваши ошибки».
puzzle-show-cost = Ваш рейтинг изменится с { $before } на { $after }.
puzzle-show-warning-daily = Сегодняшняя задача не будет считаться решённой, и серия прервётся.
puzzle-show-warning-mistake = Эта позиция вернётся завтра.
puzzle-learn-idea = Изучить приём
puzzle-lesson = Урок
puzzle-review = Разбор

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = поле за пределами доски { $size }
illegal-taken = поле занято
illegal-touches-none = рядом с полем нет шашек
illegal-touches-several = рядом с полем больше одной шашки
illegal-switch = сменить цвет можно только сразу после того, как поставлен корень
illegal-game-over = партия уже окончена

## Why a record cannot be read

unread-too-large = данных больше 1 МБ, для записи партии это слишком много
unread-not-text = это не текстовый файл, а значит, не запись партии
unread-no-game = партия не найдена: нужны ходы вида «e5 d5», ссылка или JSON из Abstract Play
unread-several-games = здесь больше одной партии: открывайте их по одной
unread-other-game = это запись игры «{ $name }», а не QBF
unread-bad-size = размер «{ $text }»: размер доски должен быть 7, 9, 11 или 13
unread-notation = заголовок «Notation: { $name }» не распознан: есть только нотация «variations and notes»
unread-two-sizes = в записи указаны два размера доски: { $first } и { $second }
unread-other-size = размер доски в записи — { $own }, а запрошен { $asked }
unread-json = не удаётся прочитать JSON: { $detail }
unread-json-stack = не удаётся прочитать JSON: его «stack» начинается не с пустой доски
unread-json-variant = не удаётся прочитать JSON: вариант игры «{ $name }» неизвестен
unread-json-switch = не удаётся прочитать JSON: из «{ $text }» неясно, была ли смена цвета
unread-json-unknown = этот JSON не распознан: в нём нет «moves», и это не состояние партии из Abstract Play
unread-archive = здесь больше одной партии: в архиве { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } QBF, открывайте их по одной
unread-archive-too-large = в архиве { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } QBF, а прочитать можно не больше { $limit }
unread-archive-of-others = среди партий этого архива (всего их { $games }) нет ни одной партии QBF
unread-unpaired = в вариантах и заметках есть знак «{ $mark }» без пары
unread-move = { $number }-й по счёту ход, «{ $text }»: { $cause }
unread-move-of-variation = ход { $number } в варианте, «{ $text }»: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = это не ход (ход — это поле, например e5, либо swap или resign)
bad-move-interruption = это не ход, хотя дальше снова идут ходы
bad-move-off-assumed-board = поле за пределами доски 9×9 (размер не указан, поэтому взят 9)
bad-move-stray-number = это не ход и не номер следующего хода
bad-move-misnumbered = у него номер { $number }, значит, перед ним пропущен ход или есть лишний
bad-move-resigns-out-of-turn = сдаться может только сторона, чей ход, а это { FORM($colour, "nominative") }
bad-move-timeout-out-of-turn = проиграть по времени может только сторона, чей ход, а это { FORM($colour, "nominative") }
bad-move-timeout-in-variation = проиграть по времени можно только в самой партии

## The limits of variations

variations-unknown-position = такой позиции в вариантах нет
variations-too-many-moves = в вариантах может быть не больше { $limit ->
        [one] { $limit } хода
       *[other] { $limit } ходов
    }
variations-note-too-long = в заметке может быть не больше { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }, а во всех вместе — не больше { $total }

## What the reader assumed or left out

reading-size-assumed = размер доски не указан, поэтому взят 9×9
reading-size-guessed = число { $side } перед первым ходом принято за размер доски
reading-skipped = { $lines ->
        [1] строка «{ $text }» не прочитана как ходы
        [one] { $lines } строка, например «{ $text }», не прочитана как ходы
        [few] { $lines } строки, например «{ $text }», не прочитаны как ходы
       *[many] { $lines } строк, например «{ $text }», не прочитаны как ходы
    }
reading-labelled = текст после «{ $label }» прочитан как ходы
reading-link-cut-short = ссылка кончается на «…», так что последних ходов может не хватать
reading-stopped = партия прервана ({ $why }), поэтому оставлена как есть
reading-resigned-out-of-turn = { FORM($loser, "nominative") } сдались при ходе { FORM($mover, "genitive") }, поэтому партия оставлена как есть
reading-result-differs = в записи сказано, что победили { FORM($winner, "nominative") }, но из ходов это не следует
reading-exploration-left-out = прочитан только главный вариант, без других вариантов из Playground
reading-games-left-out = { $games ->
        [1] одна партия из архива пропущена: { $cause }
        [one] из архива пропущена { $games } партия. Причина для первой: { $cause }
        [few] из архива пропущены { $games } партии. Причина для первой: { $cause }
       *[many] из архива пропущено { $games } партий. Причина для первой: { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = Скопировано в буфер обмена.
clipboard-empty = Сначала что-нибудь скопируйте: в буфере обмена нет текста.
file-saved = Сохранено как { $file }.
file-not-saved = Не удалось сохранить файл: { $cause }.
file-nothing-saved = Ничего не сохранено.
file-not-opened = Не удалось открыть { $file }: { $cause }.
file-no-chooser = Вставьте текст из файла: в этой системе нет окна выбора файлов.

## Why nothing can be saved

storage-denied = Браузер запрещает здесь хранить данные.
storage-full = Хранилище заполнено или заблокировано.
store-no-folder = Запустите QBF с --data-dir: домашняя папка для сохранений не найдена.
store-in-use = Игра QBF уже запущена. Закройте другой экземпляр, и этот начнёт сохранять.
store-not-copied = Файл { $file } не прочитан, потому что его не удалось скопировать: { $cause }.
store-damaged = Файл { $file } повреждён.
store-not-open = Не удалось открыть сохранённые данные.
store-not-written = Не удалось записать данные. Возможно, диск заполнен.
store-read-only = Не удаётся записать в { $folder }: { $cause }.
store-part-newer = { $part ->
        [games] Ваши партии сохранены в более новой версии QBF и оставлены как есть.
        [analyses] Ваши анализы сохранены в более новой версии QBF и оставлены как есть.
        [settings] Ваши настройки сохранены в более новой версии QBF и оставлены как есть.
       *[other] Часть ваших успехов сохранена в более новой версии QBF и оставлена как есть.
    }
store-part-damaged = { $part ->
        [games] Данные ваших партий повреждены и оставлены как есть.
        [analyses] Данные ваших анализов повреждены и оставлены как есть.
        [settings] Данные ваших настроек повреждены и оставлены как есть.
       *[other] Часть данных о ваших успехах повреждена и оставлена как есть.
    }
store-set-aside = Повреждённые данные сохранены как { $place }.
store-not-set-aside = Не удалось отложить повреждённые данные. { $reason }

## Closing a text box that has something new in it

draft-title = Сохранить написанное?
draft-discard = Не сохранять
draft-resume = Писать дальше

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = нет дисплея, на котором можно открыть окно (qbf-engine обходится без него)
start-bad-display = не удалось открыть дисплей. Он запущен, его библиотеки установлены? [{ $cause }]
start-no-graphics = не найдена подходящая графика. Для QBF нужен { $system ->
        [windows] DirectX 12 или Vulkan
        [macos] Metal
       *[other] Vulkan или OpenGL 3.3
    }. Обновите видеодрайвер или играйте в браузере.
start-failed = Не удаётся запустить QBF: { $fault }

## Languages

language = Язык
language-model-made = Переводы с английского выполнила модель ИИ, и в них могут быть ошибки.
language-coming = Загружаем язык: { $language }…
language-not-fetched = Не удалось загрузить язык: { $language }. Проверьте подключение и выберите его снова.
language-unknown = В QBF нет языка, указанного в этой ссылке.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF. Автор игры — Mark Steere
page-description = Растите дерево. Захватите корень. Настольная игра без случайностей и ничьих — с компьютером или с другом.
page-preview = Партия в QBF, выросшая в цветущее дерево
page-picture = На доске растёт дерево из красных и синих шашек
page-pitch = Растите дерево. Захватите корень.
page-credit = Автор игры — Mark Steere
page-loading = Игра загружается
page-rule = Чтобы захватить чужую шашку, вырастите из неё свою. Захват идёт к корню, и если в конце корень ваш, вы победили.
page-canvas = Доска QBF. Стрелки — перемещение, Enter — поставить шашку, Tab — к кнопкам. Вопросительный знак покажет список клавиш.
page-moves = Ходы
page-invitation = Приглашение
page-away = Клавиатура больше не управляет игрой. Вернитесь клавишей Tab или щелчком.
page-no-script = Включите JavaScript и обновите страницу: без него QBF не работает.
page-open-title = Открыть партию или резервную копию
page-record = Запись
page-paste-here = Вставьте сюда приглашение, запись, ссылку или JSON из Abstract Play.
page-text-to-share = Текст для отправки
page-reload = Обновить
page-open = Открыть
page-choose-file = Выбрать файл
page-share = Поделиться
page-copy = Копировать
page-send = Отправить…
page-done = Готово
page-save = Сохранить
page-cancel = Отмена
page-too-old = Обновите браузер и проверьте, включены ли WebGL2 и WebAssembly. Safari нужен версии 16.4 или новее.
page-no-graphics = Включите аппаратное ускорение или попробуйте другой браузер. Для QBF нужен WebGL2.
page-not-downloaded = Не удалось скачать игру. Проверьте соединение и обновите страницу.
page-not-started = Не удалось скачать или запустить игру ({ $cause }). Проверьте соединение и обновите страницу.
page-crashed = В игре что-то пошло не так. Чтобы продолжить, обновите страницу.
page-graphics-lost-again = Закройте несколько других вкладок и обновите страницу. Браузер то и дело отключает графику.
page-graphics-lost-offline = Браузер отключил графику. Игра продолжится, когда вы снова будете в сети.
page-copied = Скопировано в буфер обмена.
page-copy-by-hand = Выделите текст и скопируйте его вручную.
page-press-copy = Нажмите «Копировать» или выделите текст и скопируйте его вручную.
page-share-text = Скопируйте это и перешлите.
page-share-record = Отправьте эту запись другу. Чтобы открыть её, нужно нажать «Запись», затем «Вставить».
page-share-link = Пересылайте эту ссылку друг другу, чтобы играть. В ней вся партия.
page-downloaded = Ищите { $file } в загрузках.
page-file-not-opened = Не удалось открыть этот файл.
page-call = ● { $news } – QBF
page-no-notifications = Вместо этого прозвучит сигнал: браузер не разрешает здесь уведомления.
