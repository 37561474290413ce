### Wszystko, co mówi QBF, po polsku.
### This translation is model-made.
###
### Do gracza mówimy na „ty”. Nie znamy płci graczy, więc o ich ruchach piszemy w czasie teraźniejszym lub bezosobowo.
### Kolory są w liczbie mnogiej, jak w szachach: „czerwone wygrywają”, „ruch niebieskich”.
### Kolory i rywale mają przypadki w atrybutach. Imię wpisane przez gracza ich nie ma, więc zdanie sprawdza atrybut .kind.
###
### Słowniczek
### root = korzeń
### checker = pionek
### square = pole
### bud = pąk
### branch = gałąź
### twig = gałązka
### tip = czubek
### parent = rodzic
### child = dziecko
### claim = przejąć, przejęcie; claim back = odzyskać
### owner = właściciel („korzeń należy do czerwonych”)
### open = otwarty, otworzyć
### close = zamknąć
### fill = zająć
### settled = utrwalony, utrwalić
### lit = podświetlony
### dead end = zaułek
### threat = groźba
### poisoned = zatruty
### staircase = schodki; step = krok
### waiting move = ruch wyczekujący
### long diagonal = główna przekątna
### mirror = lustro; twin = bliźniak
### switch = zamiana, zamienić kolory; switch to Red = wziąć czerwone
### game = partia
### board = plansza
### opening = otwarcie; dealt = losowe
### opponent = rywal
### friend = znajomy
### even match = równy rywal
### hint = podpowiedź
### rating = ranking
### grove = gaj
### record = zapis
### backup = kopia zapasowa
### review = przegląd
### analysis = analiza
### line = wariant
### turning point = punkt zwrotny
### exercise = ćwiczenie
### puzzle = zadanie
### idea = motyw
### run = sprint
### streak = seria
### relay = przekaźnik
### the other player = rywal
### host = gospodarz
### challenge = wyzwanie
### stranger = nieznajoma osoba
### slow game = partia korespondencyjna
### queued move = zaplanowany ruch
### claim the win = zgłosić wygraną
### lobby = poczekalnia

language-name = Polski

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } i { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Czerwone
-blue = Niebieskie
colour-red = { -red }
    .kind = colour
    .nominative = czerwone
    .genitive = czerwonych
    .dative = czerwonym
    .instrumental = czerwonymi
    .adjective = czerwony
colour-blue = { -blue }
    .kind = colour
    .nominative = niebieskie
    .genitive = niebieskich
    .dative = niebieskim
    .instrumental = niebieskimi
    .adjective = niebieski
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }
move-switch = zamiana
move-resign = poddanie

## Settings

theme-felt = Sukno
theme-night = Noc
theme-paper = Papier
toggle-show-owners = Pokaż właścicieli
toggle-confirm-moves = Potwierdzaj ruchy
toggle-sound = Dźwięk
toggle-colour-blind = Kształty dla daltonistów
toggle-reduced-motion = Mniej animacji
toggle-coach = Trener: ostrzegaj przed przegraną
toggle-show-settled = Pokaż utrwalone gałęzie
toggle-mark-root-takers = Oznaczaj przejęcia korzenia
toggle-show-closing = Skreślaj zamykane pola
pace-slow = Wolne
pace-steady = Średnie
pace-fast = Szybkie
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = Więcej
close = Zamknij
cancel = Anuluj
save = Zapisz
back = Wróć
home = Menu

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

home-tab = Graj
home-pitch = Wyhoduj drzewo. Przejmij korzeń. Gra{"\u00a0"}Marka{"\u00a0"}Steere’a.
home-next-theme = Zmień wygląd na: { $theme }
home-play = Zagraj z { FORM($opponent, "instrumental") }
home-continue = Graj dalej z { FORM($opponent, "instrumental") }
home-challenge = Zmierz się z { FORM($opponent, "instrumental") }
home-set-up = Wybierz planszę, otwarcie i kto zaczyna
home-character = { $level ->
        [1] Dopiero się uczy. Lubi grać przy twoim ostatnim pionku.
        [2] Pełna zapału. Uwielbia przejmować korzeń, a myśli dopiero pod koniec.
        [3] Beztroskie. Rozrasta się na boki i lubi otwierać nowe pąki.
        [4] Niespokojna. Ciągnie ku krawędzi, a budzi się w połowie partii.
        [5] Bystry. Lubi zamykać pąki i wcześnie zaczyna planować.
        [6] Solidny. Woli grać blisko korzenia i rzadko się myli.
        [7] Czujna. Waży każdy ruch i lubi piąć się wysoko.
       *[8] Gdy dostrzeże wygraną, już jej nie wypuści.
    }
home-stars = Gwiazdki: { $won } z { $all }
home-next-star = Wygraj na { $board }
home-rating-on = { $points } na { $board }
home-all-stars = Masz wszystkie trzy gwiazdki
home-lesson = Lekcja: { $chapter }
home-lesson-why = { $opponent } ciągle wygrywa. Ta lekcja ci pomoże.
home-convert = Dobij Mistrza
home-convert-detail = Zacznij od wygranej pozycji
home-even-detail = Zawsze na twoim poziomie
home-invite = Zaproś znajomego
home-invite-detail = Bez zakładania konta
home-other-games = Inne partie
home-other-games-detail = Graj tutaj lub oglądaj
home-last-game = Otwórz ostatnią partię

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Twój ruch
home-discard = { $solo ->
        [yes] { FORM($game, "kind") ->
            [declinable] Porzuć partię z { FORM($game, "instrumental") }
           *[other] Porzuć partię (rywal: { $game })
        }
       *[no] Porzuć partię: { $game }
    }
home-discard-title = Porzucić tę partię?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] Ta partia już trwa, więc zostanie uznana za przegraną i obniży twój ranking.
       *[no] Nie da się jej potem przywrócić.
    }

## New game

new-game = Nowa partia
new-game-start = Zacznij
new-game-kind = Rodzaj gry
new-game-computer = Komputer
new-game-even = Równy rywal
new-game-even-detail = Komputer gra na poziomie twojego rankingu, więc wygrasz mniej więcej połowę partii.
new-game-friend = Dwie osoby
new-game-watch = Oglądanie
new-game-two-people = Dwie osoby grają na zmianę na tym ekranie.
new-game-opponent = Rywal
new-game-first-player = Pierwszy gracz
new-game-second-player = Drugi gracz
new-game-first-move = Pierwszy ruch
new-game-you-start = Ty zaczynasz
new-game-opponent-starts = Zaczyna { FORM($opponent, "nominative") }
new-game-board = Plansza
new-game-opening = Otwarcie
new-game-empty = Od zera
new-game-dealt = Losowe
new-game-dealt-detail = Kilka pierwszych ruchów jest już wykonanych i trudno ocenić, kto stoi lepiej. W rewanżu grasz to samo otwarcie drugą stroną.
new-game-convert = Wygrana pozycja
new-game-convert-detail = Masz udowodnioną wygraną, a Mistrz się broni. Każda pozycja jest trudniejsza od poprzedniej i żadna nie liczy się do rankingu. { $count ->
        [0] Na tej planszy nie masz jeszcze żadnej ukończonej.
       *[other] Ukończone na tej planszy: { $count }.
    }
new-game-clock = Zegar: minuty + sekundy za ruch
new-game-no-clock = Brak
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Twój ranking
rating-none = Aby dostać ranking, rozegraj bez pomocy partię z komputerem.
rating-recent = { $change } w { $days } dni
rating-graph = Wykres twojego rankingu, od { $first } do { $now }
rating-provisional = { $count ->
        [one] Wstępna ocena, po jednej partii.
       *[other] Wstępna ocena, po { $count } partiach.
    }
rating-settled = Na podstawie { $count } partii. Twój rekord to { $best }.

## Record

record = Zapis
record-dialog-share = Udostępnij
record-dialog-copy = Kopiuj
record-dialog-save = Zapisz plik
record-dialog-picture = Zapisz obrazek
record-dialog-paste = Wklej
record-dialog-open = Otwórz plik
record-dialog-copy-key = Kopiuj zapis
record-dialog-paste-key = Wklej zapis
record-dialog-empty = Wklej lub otwórz zapis, link albo plik z Abstract Play.
record-dialog-pending = Twój ruch { $square } trafi do zapisu dopiero po potwierdzeniu.

## Opening a record, a link or a backup

opening-refused = Nie udało się tego odczytać
opening-nothing-changed = Twoje partie pozostały bez zmian.
opening-online-copy = To kopia jednej z twoich partii online, więc nie ma w niej podpowiedzi.
opening-choose = { $count ->
        [one] W tym pliku jest jedna partia
       *[other] Wybierz jedną z { $count } partii
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. Nie udało się odczytać tej partii
opening-archive-empty = W tym archiwum nie ma żadnych partii.
opening-archive-too-large = To archiwum ma ponad { $megabytes } MB, a tak dużych QBF nie odczytuje.
opening-page = Strona { $page } z { $pages }
opening-page-back = Poprzednia strona
opening-page-on = Następna strona
opening-page-far-back = { $count ->
        [one] O jedną partię wstecz
        [few] O { $count } partie wstecz
       *[other] O { $count } partii wstecz
    }
opening-page-far-on = { $count ->
        [one] O jedną partię dalej
        [few] O { $count } partie dalej
       *[other] O { $count } partii dalej
    }

## Settings

settings = Ustawienia
settings-theme = Wygląd
settings-master-time = Czas namysłu Mistrza
settings-pace = Tempo gry dwóch komputerów
settings-online = Gra online
settings-flipped = { $on ->
        [yes] Włączono: { $setting }.
       *[no] Wyłączono: { $setting }.
    }

## Backup

backup = Kopia zapasowa
backup-save = Zapisz kopię
backup-load = Wczytaj kopię
backup-loaded = Kopia wczytana. Jej partie znajdziesz w menu.
backup-too-large = Ta kopia ma ponad { $megabytes } MB, a tak dużych QBF nie odczytuje.
backup-damaged = Ta kopia jest uszkodzona lub niepełna.
backup-newer = Ta kopia pochodzi z nowszej wersji QBF.
backup-part-unknown = Część tej kopii jest uszkodzona lub pochodzi z nowszej wersji QBF.
backup-no-room-title = Ta kopia się nie zmieści
backup-no-room = Potrzeba około { $needed } kB, a w tej przeglądarce zostało { $free } kB. Usuń część partii lub analiz albo wczytaj kopię w wersji gry na komputer.
backup-deleted-title = Przed wczytaniem kopii
backup-deleted = { $count ->
        [one] Na jednym z dwóch urządzeń usunięto partię lub analizę. Chcesz ją mieć tutaj?
        [few] Na jednym z dwóch urządzeń usunięto { $count } partie lub analizy. Chcesz je mieć tutaj?
       *[other] Na jednym z dwóch urządzeń usunięto { $count } partii lub analiz. Chcesz je mieć tutaj?
    }
backup-keep-deleted = { $count ->
        [one] Zachowaj ją
       *[other] Zachowaj je
    }
backup-leave-deleted = { $count ->
        [one] Usuń ją
       *[other] Usuń je
    }
backup-what = Zapisz partie, postępy i ustawienia w jednym pliku, a potem wczytaj go na dowolnym urządzeniu.
backup-adds = Wczytanie uzupełnia to, co już tu masz. Jeśli na którymś urządzeniu usunięto partię, zdecydujesz, czy ma wrócić.
backup-is-private = Nie dawaj nikomu tego pliku: kto go ma, może grać w twoich partiach online.
backup-forgets-on-closing = Przed wyjściem zapisz kopię zapasową. Ta przeglądarka kasuje dane QBF przy zamknięciu.
backup-forgets-after-a-week = Co jakiś czas zapisuj kopię zapasową. Ta przeglądarka kasuje dane QBF po siedmiu dniach bez odwiedzin.

## When saving fails

saving-stopped = Gra się nie zapisuje.
saving-strip = Gra się nie zapisuje. Dlaczego?
saving-strip-forgets = Przeglądarka kasuje twoje partie
saving-strip-may-forget = Przeglądarka może skasować partie
saving-nearly-full = Kończy się miejsce
saving-advice-nearly-full = Wszystko nadal się zapisuje, ale w tej przeglądarce zostało mało miejsca. Zapisz kopię zapasową, a potem usuń część partii z gaju albo część analiz. Twoje wyniki nadal będą się liczyć.
saving-title = Gra się nie zapisuje
saving-title-again = Gra znów się zapisuje
saving-all-saved = Wszystko zapisane.
saving-set-aside = Odłóż na bok
saving-advice-damage = Odłóż uszkodzone dane na bok, aby wznowić zapisywanie. Zostaną zachowane pod inną nazwą, a to, co udało się odczytać, pozostanie w grze.
saving-advice-retry = Możesz grać dalej. QBF ponawia próby i zapisze wszystko, gdy tylko się uda.
saving-advice-backup = Możesz grać dalej. Aby nie stracić partii i postępów, przed wyjściem zapisz kopię zapasową.

## Rules

rules = Zasady
rules-title = Jak grać
rules-goal-heading = Cel gry
rules-goal = Razem z rywalem hodujesz jedno drzewo z pionków. Wygrywasz, jeśli na koniec partii jego korzeń jest twój. Remisów nie ma.
rules-growing-heading = Jak rośnie drzewo
rules-growing =
    Zaczynają czerwone: stawiają na dowolnym polu korzeń, czyli dwa pionki jeden na drugim. Potem gracze na zmianę stawiają na pąkach po jednym pionku swojego koloru. Nie wolno pasować.

    Pąk to puste pole, z którym w pionie lub poziomie sąsiaduje dokładnie jeden pionek, dowolnego koloru. Właśnie z niego wyrasta twój nowy pionek.
rules-claiming-heading = Przejmowanie
rules-claiming =
    Aby przejąć pionek rywala, postaw pionek, który z niego wyrasta. Przejęcie może biec dalej ku korzeniowi, a krążek w czarnym pierścieniu pokazuje, do kogo pionek teraz należy.

    Idź od czubków ku korzeniowi. Czerwony pionek należy do czerwonych, chyba że choć jeden wyrastający z niego pionek należy do niebieskich: wtedy i on jest ich. Z niebieskim pionkiem jest tak samo, tylko na odwrót. Aby więc odzyskać pionek swojego koloru, musisz mieć wszystkie, które z niego wyrastają.
rules-switch-heading = Zamiana
rules-switch = Zamiast stawiać swój pierwszy pionek, gracz niebieski może zamienić kolory i grać dalej czerwonymi. Ten, kto postawił korzeń, dostaje wtedy niebieskie i wykonuje następny ruch. Wybieraj więc korzeń trudny do oceny, a nie mocny.
rules-settled-heading = Utrwalone pionki
rules-settled =
    Utrwalonego pionka nie da się już przejąć. Pionek utrwala się, gdy nie sąsiaduje z nim żaden pąk, a wszystkie wyrastające z niego pionki są utrwalone.

    Czerwony pionek utrwala się też, gdy tylko jeden z wyrastających z niego pionków utrwali się dla niebieskich, a niebieski – gdy jeden utrwali się dla czerwonych.
rules-end-heading = Koniec partii
rules-end = Partia kończy się, gdy zabraknie pąków, albo wcześniej, gdy korzeń się utrwali.
rules-credit = Autorem QBF jest Mark Steere. Link do jego instrukcji znajdziesz w oknie „O grze”.

## Keys

keys = Klawisze
keys-row = { $keys }: { $action }
keys-moving =
    Strzałkami poruszasz się po planszy, a klawiszem Tab między przyciskami. Enter stawia pionek lub naciska przycisk, a Esc anuluje. { $apple ->
        [yes] Ctrl+Cmd+F włącza pełny ekran.
       *[no] F11 włącza pełny ekran.
    }

## About

about = O grze
about-title = O grze QBF
about-designer = Mark Steere stworzył QBF (Quantified Boolean Formula, czyli kwantyfikowana formuła logiczna) w listopadzie 2026 roku we współpracy z Claude’em, modelem AI firmy Anthropic. Grę może zaprogramować każdy, kto zachowa jej nazwę i zasady oraz poda autora.
about-name = Jeśli czerwony pionek odczytać jako I, a niebieski jako LUB, drzewo staje się formułą logiczną, prawdziwą wtedy, gdy korzeń należy do czerwonych.
about-edition = To wydanie, w wersji { $version }, przygotowali współtwórcy QBF i udostępniają je na licencji MIT. Jego kod oraz tworzone przez ten kod grafika i dźwięki powstały z użyciem generatywnej AI. Gra działa na Bevy i egui.
about-fonts = Kroje pisma to Inter, Fraunces i Literata (autorzy tych projektów) oraz Noto Sans CJK (Adobe), wszystkie na licencji SIL Open Font License. Ikony to Lucide (Lucide Contributors), na licencji ISC.
about-site = Gry Marka Steere’a: marksteeregames.com
about-rule-sheet = Jego instrukcja do QBF (PDF)

## The board

confirm-move = Potwierdź { $square }
board-branches = { $count ->
        [one] Gałąź korzenia
       *[other] Gałęzie korzenia
    }
board-branch = { $settled ->
        [yes] Gałąź { $square } należy do { FORM($owner, "genitive") } i jest utrwalona
       *[no] Gałąź { $square } należy do { FORM($owner, "genitive") }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] Korzeń należy do { FORM($owner, "genitive") }. Przejęły go przez jego dziecko, { $child }.
       *[no] Pionek { $square } należy do { FORM($owner, "genitive") }. Przejęły go przez jego dziecko, { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] Korzeń należy do { FORM($owner, "genitive") }, bo należy do nich jego jedyne dziecko, { $children }.
           *[other] Korzeń należy do { FORM($owner, "genitive") }, bo należą do nich wszystkie jego dzieci: { $children }.
        }
       *[no] { $count ->
            [1] Pionek { $square } należy do { FORM($owner, "genitive") }, bo należy do nich jego jedyne dziecko, { $children }.
           *[other] Pionek { $square } należy do { FORM($owner, "genitive") }, bo należą do nich wszystkie jego dzieci: { $children }.
        }
    }
board-childless = { $root ->
        [yes] Korzeń należy do { FORM($owner, "genitive") }, bo nic z niego nie wyrasta.
       *[no] Pionek { $square } należy do { FORM($owner, "genitive") }, bo nic z niego nie wyrasta.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Plansza
board-square-owned = { FORM($colour, "adjective") } pionek, należy do { FORM($owner, "genitive") }
board-square-checker = { FORM($colour, "adjective") } pionek
board-square-open = otwarte
board-square-empty = puste
board-square-lit = { $contents }, pole podświetlone

## The board from the keyboard

board-cursor-show = Przejdź na planszę
board-cursor-left = W lewo po planszy
board-cursor-right = W prawo po planszy
board-cursor-up = W górę po planszy
board-cursor-down = W dół po planszy
board-choose = Wybierz { $square }
board-back-out = Opuść planszę

## The tree view

tree-view = Widok drzewa
tree-view-close = Zamknij widok drzewa
tree-view-legend = Czerwony to I, niebieski to LUB. P (prawda) należy do czerwonych, a F (fałsz) do niebieskich.
tree-view-no-root = Postaw korzeń, aby drzewo zaczęło rosnąć.
tree-view-no-owners = Włącz „Pokaż właścicieli”, aby zobaczyć drzewo.
tree-view-and = I
tree-view-or = LUB
tree-view-true = prawda
tree-view-false = fałsz
tree-view-gate = { $square }: { $operator }, należy do { FORM($owner, "genitive") }

## A game's tree

finale-show-position = Pokaż pozycję
finale-show-tree = Pokaż drzewo partii

## The grove

grove-tab = Ty
grove-title = Twój gaj
grove-motto = Każda ukończona partia jako drzewo, które w niej wyrosło.
grove-empty = Tu stanie twoje pierwsze drzewo
grove-empty-detail = Ukończ partię, aby je posadzić. Każda ukończona partia tu zostaje.
grove-play = Zagraj z { FORM($opponent, "instrumental") }
grove-count = { $count ->
        [one] Jedna partia jako drzewo, które w niej wyrosło.
        [few] { $count } partie, każda jako drzewo, które w niej wyrosło.
       *[other] { $count } partii, każda jako drzewo, które w niej wyrosło.
    }
grove-count-of = { $count } z { $all }
grove-newer = Nowsze partie
grove-older = Starsze partie
grove-won = Wygrana
grove-lost = Przegrana
grove-day = { $days ->
        [0] dziś
        [1] wczoraj
       *[other] { $days } dni temu
    }
grove-counts = liczy się
grove-helped = z pomocą
grove-earlier = wcześniejsza
grove-repeated = kopia, liczona raz
grove-online = online
grove-number = partia{"\u00a0"}{ $number }
grove-record = Twój bilans z rywalami
grove-tally = wygrane: { $won }, przegrane: { $lost }
grove-no-score = Brak wyników
grove-next = Teraz
grove-what-counts = Partia się liczy, jeśli grasz bez podpowiedzi, cofania, przeglądu przed jej końcem i zmiany gracza.
grove-earlier-games = { $count ->
        [one] Bilans obejmuje też jedną wcześniejszą partię.
        [few] Bilans obejmuje też { $count } wcześniejsze partie.
       *[other] Bilans obejmuje też { $count } wcześniejszych partii.
    }

grove-filter = Filtruj
grove-filter-title = Które partie?
grove-filter-opponent = Rywal
grove-filter-board = Plansza
grove-filter-result = Wynik
grove-filter-any = Wszystkie
grove-filter-online = Online
grove-filter-here = Dwie osoby
grove-filter-watched = Oglądane
grove-filter-show = Pokaż
grove-filter-clear = Pokaż wszystkie
grove-none-match = Nie masz takich partii.
grove-select = Zaznacz
grove-select-all = Wszystkie
grove-select-none = Odznacz
grove-select-done = Gotowe
grove-selected = { $count ->
        [0] Zaznacz partie do zapisania lub usunięcia.
        [one] Zaznaczono jedną partię.
        [few] Zaznaczono { $count } partie.
       *[other] Zaznaczono { $count } partii.
    }
grove-save = Zapisz plik
grove-too-many-to-save = Te partie zajmują ponad { $megabytes } MB, a tak dużych plików QBF nie odczytuje. Zapisz mniej naraz.
grove-delete = Usuń
grove-delete-title = { $count ->
        [one] Usunąć tę partię?
        [few] Usunąć te { $count } partie?
       *[other] Usunąć tych { $count } partii?
    }
grove-delete-text = { $count ->
        [one] Stracisz jej ruchy i drzewo. Wynik nadal będzie się liczyć.
       *[other] Stracisz ich ruchy i drzewa. Wyniki nadal będą się liczyć.
    }
grove-deleted = { $count ->
        [one] Usunięto partię.
        [few] Usunięto { $count } partie.
       *[other] Usunięto { $count } partii.
    }

tree-truth = { $red ->
        [yes] P
       *[no] F
    }

## A game

game-seat-to-move = { $colour }, na ruchu
game-seat-won = { $colour } górą
game-clock = Zegar { FORM($colour, "genitive") }: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Twój ruch
       *[no] Ruch { FORM($colour, "genitive") }
    }
game-call-newcomer = { $you ->
        [yes] Twój ruch: wybierz pąk
       *[no] Ruch { FORM($colour, "genitive") }: wybierz pąk
    }
game-call-root = { $you ->
        [yes] Postaw korzeń na dowolnym polu
       *[no] { $colour }: postaw korzeń na dowolnym polu
    }
game-call-switch = Bierzesz czerwone czy niebieskie?
game-thinking = { $name } myśli…
game-paused = Pauza, ruch { FORM($colour, "genitive") }
game-pending = Zagrać na { $square }?
game-pending-root = Postawić korzeń na { $square }?
game-pending-claim = { $owner } przejmą korzeń.
game-pending-no-claim = Korzeń nadal będzie należeć do { FORM($owner, "genitive") }.

## A game: what has happened

game-aim = Wygrywasz, jeśli na koniec korzeń jest twój.
game-placed-root = { $you ->
        [yes] Stawiasz korzeń na { $square }.
       *[no] { $name } stawia korzeń na { $square }.
    }
game-switched = { $you ->
        [yes] Bierzesz czerwone.
       *[no] { $name } bierze czerwone.
    }
game-is-blue-now = { $you ->
        [yes] Grasz teraz niebieskimi.
       *[no] { $name } gra teraz niebieskimi.
    }
game-played = { $you ->
        [yes] Zagrywasz { $square }.
       *[no] { $name } zagrywa { $square }.
    }
game-claimed-root = { $you ->
        [yes] Zagrywasz { $square } i przejmujesz korzeń.
       *[no] { $name } zagrywa { $square } i przejmuje korzeń.
    }
game-root-through = Korzeń należy do { FORM($owner, "genitive") } dzięki { $branches }.
game-claim-one = { $count ->
        [one] Przejmij tę gałąź, a korzeń będzie twój.
       *[other] Przejmij którąś z tych gałęzi, a korzeń będzie twój.
    }
game-claim-one-or-grow = { $count ->
        [one] Przejmij tę gałąź albo zacznij nową.
       *[other] Przejmij którąś z tych gałęzi albo zacznij nową.
    }
game-claim-all = { $count ->
        [one] Przejmij tę gałąź, a korzeń będzie twój.
        [2] Przejmij obie gałęzie, a korzeń będzie twój.
       *[other] Przejmij wszystkie te gałęzie, a korzeń będzie twój.
    }

## A game: tips for a newcomer

game-tip-root = Wyrośnie z niego drzewo pionków. Wygrywasz, jeśli na koniec korzeń jest twój.
game-tip-switch = Pierwszy ruch daje przewagę, więc ten jeden raz możesz zamiast ruchu wziąć czerwony korzeń dla siebie.
game-tip-claim = { $name } stawia { $child } przy { $parent } i tak przejmuje ten pionek: spójrz na pierścień. Ty też tak możesz. Zagraj przy pionku rywala, aby go przejąć.
game-tip-buds = Pąk to zielone pole obok dokładnie jednego pionka. Przejęcie może biec od pionka do pionka, aż do korzenia.
game-tip-bands = Wstęga gałęzi pokazuje, czyja ona jest. O korzeniu decydują te z grubym brzegiem. Zagraj przy czubku takiej gałęzi, aby ją przejąć.
game-tip-closed = Na { $square } nikt już nie zagra, bo to pole sąsiaduje z więcej niż jednym pionkiem. Spróbuj zamknąć pole potrzebne rywalowi.
game-tip-settled = Gałąź, której nie da się już przejąć, jest utrwalona. Niebieskim do wygranej wystarczy jedna utrwalona gałąź korzenia. Czerwone potrzebują wszystkich.
game-first-switch = { $name } zamienia kolory
game-first-switch-why = Pierwszy ruch daje przewagę, więc drugi gracz może ten jeden raz zamiast ruchu zamienić kolory.
game-first-switch-what = { $name } uznaje ten korzeń za mocny i bierze czerwone. Grasz teraz niebieskimi i masz ruch. Zagraj przy korzeniu, aby go przejąć.
game-first-switch-answer = Graj niebieskimi

## A game: tools

game-switch = Weź czerwone
game-stay = Graj niebieskimi
game-undo = Cofnij
game-hint-because = Podpowiedź: { $why }
game-redo = Ponów
game-hint = Podpowiedź
game-resign = Poddaj się
game-review = Przegląd
game-pause = Pauza
game-resume = Wznów
game-step = Krok
game-pace = Tempo: { $pace }
game-players = Gracze
game-change-player = Zmień, kto gra { FORM($colour, "instrumental") }
game-who-plays = Kto gra { FORM($colour, "instrumental") }
game-person = Człowiek

game-undo-question = Cofnąć twój ruch?
game-hint-question = Chcesz podpowiedź?
game-review-question = Przegląd przed końcem partii?
game-players-question = Zmienić graczy?
game-stops-counting = Możesz potem grać dalej, ale ta partia nie będzie się już liczyć do gwiazdek ani rankingu.
game-resign-question = Poddać partię?
game-resign-warning = Wygra { FORM($name, "nominative") }.

## A game: hints and the coach

game-hint-coming = Mistrz szuka podpowiedzi…
game-hint-switch = Podpowiedź: weź czerwone.
game-hint-stay = Podpowiedź: graj niebieskimi.
game-hint-root = Podpowiedź: zagraj { $square }. Ten ruch uwzględnia, że rywal może zamienić kolory.
game-hint-play = Podpowiedź: zagraj { $square }.
game-hint-wins = To udowodniona wygrana.
game-hint-loses = Jeśli rywal się nie pomyli, przegrasz, ale to najlepsza obrona.
game-coach-threw-away = { $switch ->
        [yes] Zamiana wypuściła wygraną
       *[no] Ruch { $square } wypuścił wygraną
    }
game-coach-had-a-win = Teraz komputer może wymusić wygraną.
game-coach-refutes = Teraz komputer może wymusić wygraną, zaczynając od { $reply }.
game-coach-loses = Ruch { $square } od razu przegrywa
game-coach-other-moves = Masz ruch, po którym gra toczy się dalej.
game-coach-cost = Jeśli cofniesz ruch, ta partia nie będzie się liczyć do gwiazdek ani rankingu.
game-take-back = Cofnij ruch
game-play-on = Graj dalej

## A game: looking back

game-look-back = Historia
game-look-at = Zobacz ruch: { $played }
game-switched-root = { $square }*
game-first-move = Początek partii
game-previous-move = Poprzedni ruch
game-next-move = Następny ruch
game-latest-move = Wróć do partii
game-looking-back = { $number ->
        [0] Oglądasz początek partii
       *[other] Oglądasz ruch { $number } z { $total }
    }
game-return-to-move = Twój ruch. Wróć do partii, aby go wykonać.
game-nothing-changes = Oglądanie niczego w partii nie zmienia.

## A game: the end

game-resigned = { $you ->
        [yes] Poddajesz partię.
       *[no] { $name } poddaje partię.
    }
game-out-of-time = { $you ->
        [yes] Skończył ci się czas.
       *[no] { $name } przekracza czas.
    }
game-one-settled = { $you ->
        [yes] Twoja gałąź { $square } jest utrwalona, więc korzeń jest twój na dobre.
       *[no] Gałąź { FORM($colour, "genitive") } na { $square } jest utrwalona, więc korzeń jest ich na dobre.
    }
game-all-settled = { $you ->
        [yes] Wszystkie gałęzie są utrwalone i twoje, więc korzeń też.
       *[no] Wszystkie gałęzie są utrwalone i należą do { FORM($colour, "genitive") }, więc korzeń też.
    }
game-no-buds = { $you ->
        [yes] Nie ma już pąków, a korzeń jest twój.
       *[no] Nie ma już pąków, a korzeń należy do { FORM($colour, "genitive") }.
    }
game-was-helped = Do gwiazdek i rankingu liczą się tylko partie grane od początku i bez pomocy.
game-new-star = Nowa gwiazdka!
game-last-star = Komplet gwiazdek!
game-first-rating = Pierwszy ranking
game-first-rating-line = Twój pierwszy ranking to { $points }
game-tree-tap = Dotknij drzewa, aby zobaczyć planszę.
game-rating-change = Ranking { $change }
game-rating-line = Ranking { $points } ({ $change })
game-play-next = Zagraj z { FORM($name, "instrumental") } na { $board }
game-play-even-again = Znów z równym rywalem
game-next-position = Następna pozycja
game-same-position = Spróbuj bez pomocy
game-turning-point = Zobacz punkt zwrotny
game-rematch = Rewanż
game-share = Udostępnij
game-share-title = Udostępnij partię
game-share-picture = Obrazek
game-share-picture-detail = Drzewo, które wyrosło w tej partii
game-share-moves = Ruchy
game-share-moves-detail = Tekst, który otwiera partię w QBF

## A game that begins a few moves in

game-dealt = Pierwsze ruchy obu stron wylosowano tak, by szanse były równe. Zamiany nie ma.
game-convert-help = Możesz potem grać dalej, ale do następnej pozycji prowadzi tylko wygrana bez pomocy.
game-convert = Możesz tu wygrać, cokolwiek zrobi Mistrz. Znajdź sposób.

## A game with a friend elsewhere

game-waiting-for = { FORM($name, "kind") ->
        [declinable] Czekamy na { FORM($name, "accusative") }
       *[other] Czekamy, aż { $name } zagra
    }
game-waiting-to-be-joined = Czekamy, aż znajomy dołączy
game-waiting-for-seat = Czekamy, aż gospodarz da ci miejsce
game-watching = Oglądasz, ruch { FORM($colour, "genitive") }
game-nobody-joined = Nikt jeszcze nie dołączył.
game-move-waiting = Twój ruch czeka na wysłanie.
game-move-kept = Wyślemy go, gdy tylko się da.
game-move-sent = Twój ruch został wysłany.
game-move-seen = Twój ruch został odczytany.
game-not-sent = Jeszcze tego nie wysłano.
game-friend-asks-back = { $name } prosi o cofnięcie ruchu
game-asked-back = Prosisz o cofnięcie ruchu.
game-allowed-back = Zgadzasz się na cofnięcie ruchu.
game-refused-back = { $name } nie zgadza się na cofnięcie ruchu.
game-friend-resigning = { $name } poddaje partię. Wykonaj dowolny ruch, aby wygrać.
game-friend-here = { $name } jest przy planszy.
game-friend-away = { $name } chyba nie jest przy planszy.
game-friend-left = { $name } opuszcza partię.
game-overdue = Skończył ci się czas. Partia się zakończy, gdy przekaźnik potwierdzi, że nie ma twojego ruchu z innego urządzenia.
game-late = Skończył ci się czas. { $name } może wygrać na czas, więc zagraj od razu.
game-friend-late = { $name } nie ma już czasu.
game-friend-just-late = { $name } nie ma już czasu. Za kilka minut możesz zgłosić wygraną, jeśli przekaźnik to potwierdzi.
game-first-move-soon = Zrób pierwszy ruch w ciągu minuty, inaczej partia zostanie odwołana.
game-may-leave = Możesz zamknąć QBF. Partia zacznie się, gdy wróci gospodarz.
game-end-not-sent = Rywal dowie się o tym, gdy tylko uda się połączyć z przekaźnikiem.
game-called-off = Partia odwołana
game-called-off-by = { $name } odwołuje partię, więc nikt nie wygrywa.
game-called-off-by-you = Odwołujesz partię, więc nikt nie wygrywa.
game-invitation-withdrawn = Gospodarz wycofał to zaproszenie.
game-no-result = Nikt nie wygrywa.
game-offered-rematch = Proponujesz rewanż.
game-friend-offers-rematch = { $name } proponuje rewanż.
game-greeted = { $name }: „{ $greeting }”

game-move-back = Cofnij ruch
game-allow = Pozwól
game-refuse = Odmów
game-try-again = Ponów próbę
game-send-by-hand = Wyślij ręcznie
game-win-on-time = Wygraj na czas
game-invitation = Zaproszenie
game-show-invitation = Pokaż zaproszenie
game-call-off = Odwołaj
game-call-off-question = Odwołać tę partię?
game-call-off-warning = Nikt nie wygra ani nie przegra, a zaproszenie przestanie działać.
game-free-seat = Zwolnij miejsce
game-free-seat-question = Oddać miejsce komuś innemu?
game-free-seat-warning = Osoba, która je teraz zajmuje, będzie tylko oglądać. Zagra następna, która przyjmie twoje zaproszenie.
game-invite-anew = Zaproś znajomego
game-greet = Pozdrów
game-greet-title = Wyślij pozdrowienie
game-offer-rematch = Zaproponuj rewanż
game-rematch-offered = Propozycja wysłana
game-accept-rematch = Przyjmij rewanż

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Wybierz pąk już teraz, aby zaplanować następny ruch.
game-pending-queue = Zaplanować { $square } jako następny ruch?
game-pending-queue-detail = Zostanie wykonany, gdy tylko przyjdzie twoja kolej.
game-queued = Twój następny ruch, { $square }, jest zaplanowany, dopóki nie zamkniesz QBF.
game-queued-played = { $name } zagrywa { $theirs }, a ty odpowiadasz zaplanowanym ruchem { $square }.
game-queued-illegal = Zaplanowany ruch { $square } przepadł, bo to pole nie jest już otwarte.
game-queued-overtaken = Zaplanowany ruch { $square } przepadł, więc wybierz jeszcze raz.
game-cancel-queued = Anuluj { $square }
board-square-queued = otwarte, twój zaplanowany ruch

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Prowadzisz { $won }:{ $lost }.
game-score-level = Remisujecie { $won }:{ $lost }.
game-score-behind = { $name } prowadzi { $lost }:{ $won }.
game-seat-wins = { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[other] { $count } wygranych
    }

## Players and saving

player-computer = { $level ->
        [1] Kiełek
        [2] Siewka
        [3] Drzewko
        [4] Brzoza
        [5] Klon
        [6] Dąb
        [7] Sekwoja
       *[8] Mistrz
    }
    .kind = declinable
    .accusative = { $level ->
        [1] Kiełka
        [2] Siewkę
        [3] Drzewko
        [4] Brzozę
        [5] Klona
        [6] Dęba
        [7] Sekwoję
       *[8] Mistrza
    }
    .instrumental = { $level ->
        [1] Kiełkiem
        [2] Siewką
        [3] Drzewkiem
        [4] Brzozą
        [5] Klonem
        [6] Dębem
        [7] Sekwoją
       *[8] Mistrzem
    }
player-even = Równy rywal
    .kind = declinable
    .nominative = równy rywal
    .accusative = równego rywala
    .instrumental = równym rywalem
player-you = { $object ->
        [yes] ty
       *[no] Ty
    }
    .kind = you
player-friend = { $object ->
        [yes] znajomy
       *[no] Znajomy
    }
    .kind = declinable
    .nominative = znajomy
    .accusative = znajomego
player-numbered = Gracz { $number }
    .kind = declinable
    .accusative = Gracza { $number }
players-in-turn = { $first }, potem { $second }
players-versus = { $first } kontra { $second }
result-beat = { FORM($loser, "kind") ->
        [you] { $winner } cię pokonuje
        [declinable] { $you ->
            [yes] Pokonujesz { FORM($loser, "accusative") }
           *[no] { $winner } pokonuje { FORM($loser, "accusative") }
        }
       *[other] { $you ->
            [yes] Wygrywasz, { $loser } przegrywa
           *[no] { $winner } wygrywa, { $loser } przegrywa
        }
    }
result-by-resignation = przez poddanie
result-on-time = na czas

## Online play

## Why something has not been sent

unsent-sending = Wysyłanie…
unsent-not-seated = Gospodarz jeszcze nie widzi, że dołączasz.
unsent-device-clock = Sprawdź datę i godzinę na tym urządzeniu: według przekaźnika są błędne.
unsent-connecting = Łączenie…
unsent-refused = Przekaźnik odmówił bez podania powodu.
unsent-refused-because = Przekaźnik odmówił: „{ $words }”
unsent-unreachable = Brak połączenia z przekaźnikami.
unsent-needs-newer = Zaktualizuj QBF, aby grać dalej. Rywal ma nowszą wersję, z którą ta nie współpracuje.

## Why something cannot be done now

refusal-unknown-game = Tej partii nie ma już na tym urządzeniu.
refusal-watching = Tę partię tylko oglądasz.
refusal-not-your-turn = To nie twoja kolej.
refusal-not-over = Partia jeszcze trwa.
refusal-repeated = To już zrobione.
refusal-no-move-back = Nie masz ruchu do cofnięcia albo wyczerpano limit cofnięć w tej partii ({ $limit }).
refusal-not-asked = Nikt nie prosi o cofnięcie ruchu.
refusal-time-left = Rywal ma jeszcze czas.
refusal-time-gone = Skończył ci się czas.
refusal-unconfirmed = Poczekaj, aż przekaźnik potwierdzi, że rywal nie wykonał ruchu.
refusal-late = Skończył ci się czas. Możesz jeszcze zagrać, gdy przekaźnik potwierdzi, że rywal nie zgłosił wygranej.
refusal-begun = Na to już za późno: partia się zaczęła.
refusal-left = Rewanżu nie będzie, bo ktoś z was opuścił partię.

## Greetings

greeting-hello = Cześć!
greeting-good-luck = Powodzenia!
greeting-nice-move = Ładny ruch!
greeting-back-later = Wrócę później.
greeting-good-game = Dobra partia!
greeting-thanks = Dzięki!

## What is wrong with an invitation or a relay's address

invitation-missing = To nie jest zaproszenie.
invitation-damaged = To zaproszenie jest niepełne lub uszkodzone. Poproś o nie jeszcze raz i skopiuj je w całości.
invitation-newer = Zaktualizuj QBF, aby dołączyć. To zaproszenie pochodzi z nowszej wersji.
invitation-bad-relay = To zaproszenie wskazuje przekaźnik, którego nie można użyć. { $cause }
relay-malformed = „{ $text }” to nie adres przekaźnika. Adres wygląda tak: wss://relay.example.org.
relay-unencrypted = Adres „{ $text }” nie jest szyfrowany. Dla przekaźników spoza tego urządzenia używaj wss://.
relay-too-long = Adres przekaźnika nie może mieć więcej znaków niż { $limit }.
relay-count = Partia wymaga od 1 do { $limit } przekaźników.

## Play a friend

online-play-a-friend = Zaproś znajomego
online-invite-or-paste = Zaproś znajomego, gdziekolwiek jest, albo wklej otrzymane zaproszenie.
online-board = Plansza
online-first-move = Pierwszy ruch
online-you-start = Ty zaczynasz
online-friend-starts = Zaczyna znajomy
online-add-name = Dodaj imię
online-name = Imię: { $name }
online-name-prompt = Twoje imię, jeśli chcesz
online-relays = Przekaźniki
online-privacy = Ruchy są szyfrowane. Przekaźniki, które je przesyłają, widzą twój adres IP i to, kiedy grasz.
online-invite = Zaproś
online-paste = Wklej
online-no-key = Spróbuj ponownie. Urządzenie nie zdołało utworzyć tajnego klucza partii ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minuty na gracza, od { $least } do { $most }
pace-increment = Sekundy dodawane za ruch, od { $least } do { $most }
pace-less = Mniej
pace-more = Więcej
pace-or-days = Albo partia korespondencyjna, z limitem na ruch
pace-days = { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    }

## Sending an invitation

online-invite-a-friend = Zaproś znajomego
online-invite-to-watch = Zaproś do oglądania
online-share = Udostępnij
online-copy-link = Kopiuj link
online-copy-text = Kopiuj tekst
online-qr-code = Zaproszenie jako kod QR
online-send-the-link = Wyślij link albo daj zeskanować kod telefonem.
online-send-the-text = Wyślij tekst, a znajomy wklei go w QBF.
online-first-to-join-plays = Gra pierwsza osoba, która dołączy, a pozostałe mogą oglądać.
online-anyone-can-watch = Każdy, kto ma zaproszenie, może oglądać.
online-keeps-trying = QBF ponawia próby.
online-notify = Powiadamiaj o moim ruchu
online-done = Gotowe
online-letter = Zagraj ze mną w QBF! Skopiuj tę wiadomość, a w grze wybierz „Zaproś znajomego” i „Wklej”. { $invitation }

## Accepting one

online-invited = Znajomy zaprasza cię do gry
online-untimed = Bez zegara
online-dealt = Losowe otwarcie
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move = { $days ->
        [one] { $days } dzień na ruch
       *[other] { $days } dni na ruch
    }
online-the-game-in-brief = Na zmianę dokładacie pionki do drzewa. Przejmij jego korzeń, aby wygrać.
online-its-relays = Przekaźniki tej partii: { $relays }.
online-join = Dołącz
online-watch = Oglądaj

## An online game's card

online-card-invitation = Twoje zaproszenie
online-card-numbered = { $title } ({ $number })
online-card-online = online
online-card-remove = Usuń „{ $title }”
online-badge-watching = Oglądasz
online-badge-called-off = Odwołana
online-badge-unsent = Nie wysłano
online-badge-rematch = Rewanż?
online-badge-won = Wygrana
online-badge-lost = Przegrana
online-badge-your-move = Twój ruch
online-badge-move-back = Cofnąć ruch?
online-badge-claim = Zgłoś wygraną
online-badge-waiting = Czekasz
online-remove-question = Usunąć tę partię online?
online-remove-watched = Aby znów ją oglądać, wystarczy otworzyć zaproszenie.
online-remove-invitation = Zaproszenie przestanie działać, a każdy, kto je otworzy, dowie się o tym.
online-remove-called-off = Została odwołana, więc nic nie tracisz.
online-remove-unbegun = W ten sposób odwołasz partię, a rywal dostanie wiadomość.
online-remove-unfinished = W ten sposób poddasz partię, więc rywal wygra.
online-remove-finished = Zostanie w twoim gaju, ale rewanżu już nie będzie.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days ->
        [one] Jeszcze { $days } dzień
       *[other] Jeszcze { $days } dni
    }
countdown-hours = Jeszcze { $hours } godz.
countdown-minutes = Jeszcze { $minutes } min
countdown-over = Czas minął

## While a clock runs

online-strip-your-move = Twój ruch online: { $time }
online-strip-their-move = W twojej partii online biegnie czas
online-may-sleep = Pilnuj, by ekran nie zgasł.

## Going on with a game on another device

online-continue-elsewhere = Graj na innym urządzeniu
online-private = Nie pokazuj tego nikomu. Kto to ma, może grać jako ty.
online-private-how = Otwórz to na drugim urządzeniu lub w innej przeglądarce. Potem możesz grać i tu, i tam.
online-private-letter = Moje miejsce w partii QBF. Aby je zająć, wybierz „Zaproś znajomego” i „Wklej”. { $invitation }
online-forget = Usuń z tego urządzenia
online-forget-question = Usunąć stąd tę partię?
online-forget-warning = Partia toczy się dalej. Najpierw otwórz ją na drugim urządzeniu, inaczej stracisz swoje miejsce.
online-continue-here = Kontynuować partię tutaj?
online-continue-explained = Ten link to twoje miejsce w partii online. Jej ruchy zaraz się pojawią.
online-continue = Kontynuuj

## Relays

relays-title = Gra online
relays-explained = Partie online idą przez przekaźniki, czyli publiczne serwery prowadzone przez inne osoby. Twoje zaproszenia korzystają z tych:
relays-set-by = Tę listę ustawia { $option }, więc nie można jej tu zmienić.
relays-change = Zmień
relays-prompt = Przekaźniki, oddzielone spacjami
relays-unchanged = Lista się nie zmieniła.
relays-use-usual = Użyj domyślnych
relays-use-usual-question = Wrócić do domyślnych przekaźników?
relays-use-usual-warning = Twoja lista zostanie usunięta. Rozpoczęte partie zachowają swoje przekaźniki.

## News of the game on the screen

news-seat-taken = Ktoś dołączył przed tobą, więc oglądasz. Przed rozpoczęciem gry znajomy może wybrać „Więcej” i „Zwolnij miejsce”.
news-unseated = Znajomy zwolnił miejsce dla kogoś innego, więc oglądasz.
news-taken-back = Partia wróciła do wcześniejszego ruchu.
news-resumed = Właśnie dotarł ruch wykonany przed upływem czasu, więc gra toczy się dalej.
news-rematch-began = Rewanż rozpoczęty. Zaczyna ten, kto poprzednio grał jako drugi.

## Notifications

call-your-move = { CAPITALISED($friend) } czeka na twój ruch
call-ready = { $friend } może już grać
call-move-back = { $friend } prosi o cofnięcie ruchu
call-called-off = Partia odwołana (rywal: { FORM($friend, "nominative") })
call-rematch = { $friend } proponuje rewanż

## Find an opponent

lobby-find = Znajdź rywala
lobby-find-detail = Na żywo lub przez wiele dni
lobby-who-sees-what = Grasz z nieznajomą osobą, pod wymyślonym imieniem. Każdy może oglądać. Przekaźniki, czyli publiczne serwery przesyłające partię, widzą twój adres IP. Rywal go nie widzi.
lobby-unrated = Te partie nie liczą się do rankingu.
lobby-your-relays = Używane są tylko twoje przekaźniki: { $relays }.
lobby-replaces = To zastąpi twoje czekające wyzwanie: { $terms }.
lobby-find-a-game = Szukaj partii
lobby-browse = Przeglądaj

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Szukamy rywala…
lobby-asking = Przyjmujesz wyzwanie: { $name }…
lobby-listed = Twoje wyzwanie czeka
lobby-stuck = Poczekalnia jest niedostępna
lobby-fell-through = Ostatnia partia nie doszła do skutku.
lobby-your-alias = Dla innych nazywasz się { $name }.
lobby-waits-in-view = Miej QBF na ekranie, a damy ci znać, gdy ktoś przyjdzie.
lobby-waits-for-days = { $days ->
        [one] Możesz zamknąć QBF. Wróć w ciągu doby i zobacz, kto przyjął wyzwanie.
       *[other] Możesz zamknąć QBF. Wróć w ciągu { $days } dni i zobacz, kto przyjął wyzwanie.
    }
lobby-play-meanwhile = Graj z komputerem
lobby-slow-too = Szukaj też korespondencyjnej
lobby-withdraw = Wycofaj
lobby-lapsed = Nikt nie przyszedł, więc twoje wyzwanie zostało wycofane.
lobby-go-to-game = Przejdź do partii
lobby-come-soon = Rywal poczeka minutę na twój pierwszy ruch. Partię z komputerem dokończysz po powrocie.

## The lists

lobby-reading = Pytamy przekaźniki…
lobby-challenges = Otwarte wyzwania
lobby-no-challenges = Nikt inny teraz nie czeka.
lobby-games = Partie do oglądania
lobby-no-games = Nikt teraz nie gra.
lobby-more = I jeszcze { $count }.
lobby-play = Graj
lobby-leave-challenge = Rzuć wyzwanie
lobby-gone = Tego wyzwania już nie ma.

## A waiting challenge's card

lobby-card = Twoje wyzwanie
lobby-badge-looking = Szukamy
lobby-card-withdraw = Wycofaj swoje wyzwanie: { $terms }
lobby-withdraw-question = Wycofać to wyzwanie?
lobby-withdraw-warning = Nikt nie będzie mógł go przyjąć. W każdej chwili możesz rzucić nowe.
lobby-alias = { $animal ->
        [badger] Borsuk
        [bear] Niedźwiedź
        [beaver] Bóbr
        [bee] Pszczoła
        [crane] Żuraw
        [cricket] Świerszcz
        [deer] Sarna
        [dove] Gołąb
        [falcon] Sokół
        [firefly] Świetlik
        [fox] Lis
        [frog] Żabka
        [hare] Zając
        [hedgehog] Jeż
        [heron] Czapla
        [lark] Skowronek
        [lynx] Ryś
        [magpie] Sikorka
        [otter] Foka
        [owl] Sowa
        [raven] Kruk
        [squirrel] Wiewiórka
        [swan] Łabędź
       *[wolf] Wilk
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] To twoja drobna niedokładność
       *[no] To drobna niedokładność { FORM($colour, "genitive") }
    }
review-mistake = { $you ->
        [yes] To twój błąd
       *[no] To błąd { FORM($colour, "genitive") }
    }
review-blunder = { $you ->
        [yes] To twój gruby błąd
       *[no] To gruby błąd { FORM($colour, "genitive") }
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Zamiana dawała ci wygraną.
           *[no] Ruch { $better } dawał ci wygraną.
        }
       *[no] { $switch ->
            [yes] Zamiana dawała { FORM($colour, "dative") } wygraną.
           *[no] Ruch { $better } dawał { FORM($colour, "dative") } wygraną.
        }
    }
review-prefers = { $switch ->
        [yes] Komputer zamieniłby kolory.
       *[no] Komputer zagrałby { $better }.
    }
review-proven-loss = { $switch ->
        [yes] Zagrany ruch to udowodniona przegrana, a zamiana dawała szanse na wygraną.
       *[no] Zagrany ruch to udowodniona przegrana, a ruch { $better } dawał szanse na wygraną.
    }
review-chance-fell = { $you ->
        [yes] Twoje szanse spadły z { $before }% do { $after }%.
       *[no] Szanse { FORM($colour, "genitive") } spadły z { $before }% do { $after }%.
    }
review-forced-win = { $winner } mogą wymusić wygraną.
review-chance = { $leader } mają { $percent }% szans.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = Z takim korzeniem { FORM($winner, "nominative") } mogą wymusić wygraną.
review-root-favours = Z takim korzeniem komputer daje { FORM($leader, "dative") } { $percent }% szans.
review-root-is-picked = Drugi gracz może wybrać ten kolor.

## A move that changed no result, beside the others

review-only-switch = Bez zamiany niebieskie przegrywają, jeśli czerwone się nie pomylą.
review-only-win = { $others ->
        [one] Ruch na drugi pąk przegrywa przy bezbłędnej grze rywala.
       *[other] Ruch na każdy z { $others } pozostałych pąków przegrywa przy bezbłędnej grze rywala.
    }
review-kept-the-win = { $lost ->
        [one] Ten ruch utrzymał wygraną, choć jeden z { $buds } pąków to udowodniona przegrana.
       *[other] Ten ruch utrzymał wygraną, choć { $lost } z { $buds } pąków to udowodnione przegrane.
    }
review-far-tougher = { $opponent } już mogły wymusić wygraną, ale po { $toughest }, najtwardszej obronie, jest o nią dużo trudniej.
review-toughest = { $opponent } mogły wymusić wygraną, a to była najtwardsza obrona.

## What decided a game

review-cause-root = O partii zdecydował korzeń
review-cause-root-favours = Korzeń sprzyja { FORM($leader, "dative") }
review-cause-switch = O partii zdecydował wybór koloru
review-cause-move = Tu odwróciły się losy partii
review-cause-drift = Nie zdecydował żaden pojedynczy ruch
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Bierzesz czerwone, a przegląd nie wykazuje u ciebie żadnego potknięcia.
           *[no] Zostajesz przy niebieskich, a przegląd nie wykazuje u ciebie żadnego potknięcia.
        }
        [opponent] { $switched ->
            [yes] Rywal wziął czerwone, a przegląd nie wykazuje u niego żadnego potknięcia.
           *[no] Rywal został przy niebieskich, a przegląd nie wykazuje u niego żadnego potknięcia.
        }
       *[other] { $switched ->
            [yes] Drugi gracz wziął czerwone, a przegląd nie wykazuje u niego żadnego potknięcia.
           *[no] Drugi gracz został przy niebieskich, a przegląd nie wykazuje u niego żadnego potknięcia.
        }
    }
review-story-every-root = Na { $size } każdy korzeń przegrywa przy bezbłędnej grze rywala.
review-story-open-root = Lepszy jest korzeń na { $open }, gdzie żaden kolor nie ma udowodnionej wygranej.
review-story-drift = Przegląd nie wykazuje żadnego kosztownego ruchu { FORM($behind, "genitive") }. { $leader } mają przewagę od ruchu { $square }.
review-story-dealt = Wylosowane otwarcie sprzyjało { FORM($leader, "dative") }, a przegląd nie wykazuje żadnego kosztownego ruchu { FORM($behind, "genitive") }.
review-story-time = Potem { FORM($loser, "dative") } skończył się czas.

## The screen of a review or an analysis

analysis = Analiza
analysis-review = Przegląd
analysis-graph = { $complete ->
        [yes] Wykres przewagi. Naciśnij go, aby przejść do punktu zwrotnego.
       *[no] Wykres przewagi, obliczenia jeszcze trwają.
    }
analysis-seeking = Szukam punktu zwrotnego…
analysis-made-it-easy = { $you ->
        [yes] Twój ruch ułatwił wygraną rywalowi: { $played }
       *[no] { $colour } ułatwiły wygraną rywalowi: { $played }
    }
analysis-only-win = { $switch ->
        [yes] Wygrywała tylko zamiana!
       *[no] Wygrywał tylko ruch { $played }!
    }
analysis-was-best = { $you ->
        [yes] Twój najlepszy ruch: { $played }
       *[no] Najlepszy ruch { FORM($colour, "genitive") }: { $played }
    }
analysis-toughest = Najtwardsza obrona to { $square }.
analysis-may-switch = Drugi gracz wybiera teraz kolor: zostaje przy niebieskich i wykonuje ruch albo bierze czerwone.
analysis-now-you-are = Grasz teraz { FORM($colour, "instrumental") }.
analysis-now-placer-is-blue = Kto postawił korzeń, gra teraz niebieskimi.
analysis-follow-the-numbers = Idź za numerami, aby zobaczyć lepszy wariant.
analysis-waiting-move = Ruch wyczekujący wyrasta z utrwalonej gałęzi, więc nie przejmie korzenia.
analysis-won = { $winner } wygrały
analysis-place-the-root = Postaw korzeń na dowolnym polu
analysis-root-values = Każda ocena to szanse czerwonych z korzeniem na tym polu. Drugi gracz może jednak wziąć czerwone, więc najlepszy jest korzeń wyrównany.
analysis-to-move = { $switch ->
        [yes] Ruch { FORM($mover, "genitive") } lub zamiana
       *[no] Ruch { FORM($mover, "genitive") }
    }
analysis-note-shown = Notatka: { $note }
analysis-value = { $percent }%
analysis-value-win = wygr
analysis-value-loss = przeg
analysis-move = Runda { $round }: { $played }{ $sign }

analysis-key-ahead = Przewaga { FORM($colour, "genitive") }
analysis-key-guess = Bez dowodu
analysis-key-mistake = Błąd (?)
analysis-key-easy = Ułatwienie (↓)
analysis-key-only-win = Jedyny wygrywający (!)

analysis-summary = W skrócie
analysis-summary-cause = Przebieg partii
analysis-accuracy = Dokładność { $percent }%
analysis-no-choices = Brak ruchów do oceny
analysis-working = Przegląd trwa…
analysis-best-move = Najlepszy ruch: { $played }
analysis-accuracy-meaning = Dokładność to odsetek decyzji gracza, które nie były błędem i nie ułatwiły rywalowi zadania w przegranej pozycji.

analysis-first = Pierwszy ruch
analysis-previous = Poprzedni ruch
analysis-next = Następny ruch
analysis-last = Ostatni ruch
analysis-try = { $switch ->
        [yes] Sprawdź zamianę
       *[no] Sprawdź { $better }
    }
analysis-as-played = Do partii
analysis-next-mistake = Kolejny błąd
analysis-best-defence = Najlepsza obrona
analysis-switch = Weź czerwone
analysis-exit = Wyjdź
analysis-values = Oceny
analysis-note = Notatka
analysis-play-on = Graj dalej
analysis-moves = Ruchy
analysis-turning-point = Punkt zwrotny
analysis-promote = Ustaw jako główny

analysis-delete-line = Usuń wariant
analysis-delete-line-title = Usunąć ten wariant?
analysis-delete-line-text = { $switch ->
        [yes] Stracisz zamianę, wszystkie dalsze ruchy i notatki do nich.
       *[no] Stracisz ruch { $played }, wszystkie dalsze ruchy i notatki do nich.
    }
analysis-delete-note = Usuń notatkę
analysis-delete-note-title = Usunąć tę notatkę?
analysis-play-on-title = Graj od tej pozycji
analysis-play-on-text = Wybierz rywala. Zagrasz { FORM($colour, "instrumental") } w nowej partii, a pozostałe partie się nie zmienią.
analysis-play-on-against = Graj dalej z { FORM($opponent, "instrumental") }

## The list of analyses

analysis-invitation = Graj za obie strony i sprawdzaj, ile wart jest każdy ruch. Aby przeanalizować swoją partię, naciśnij w niej „Przegląd”.
analysis-start-empty = Zacznij od pustej planszy
analysis-kept = Twoje analizy
analysis-from-empty-board = Od pustej planszy
analysis-delete = Usuń „{ $name }”
analysis-delete-title = Usunąć tę analizę?
analysis-delete-text = Stracisz warianty i notatki z analizy „{ $name }”.

## Retrying a review's mistakes

retry = Popraw
retry-heading = { $count ->
        [0] Popraw swoje błędy
       *[other] Błąd { $number } z { $count }
    }
retry-finding = Szukam twoich błędów…
retry-none = Przegląd nie wykazał błędów do poprawienia.
retry-ask = Znajdź lepszy ruch { FORM($colour, "genitive") }
retry-played = { $kind ->
        [switch] W partii { FORM($colour, "nominative") } wybrały zamianę.
        [resign] W partii { FORM($colour, "nominative") } się poddały.
       *[square] W partii { FORM($colour, "nominative") } zagrały { $played }.
    }
retry-checking = Sprawdzam…
retry-mended = Brawo!
retry-same = To ruch z partii
retry-no-better = To nie jest lepsze
retry-look-again = Przyjrzyj się jeszcze raz albo poproś o rozwiązanie.
retry-answer = { $switch ->
        [yes] Rozwiązanie to zamiana
       *[no] Rozwiązanie to { $better }
    }
retry-reveal = Pokaż rozwiązanie
retry-again = Jeszcze raz
retry-skip = Pomiń
retry-next = { $last ->
        [yes] Zakończ
       *[no] Kolejny błąd
    }
retry-finished = To był ostatni. Poprawione błędy: { $mended } z { $count }.

## What the commands of qbf-engine print

command-check-key = R, B: pionek należący do swojego koloru (czerwony, niebieski). r, b: pionek przejęty przez drugi kolor. [ ]: korzeń. +: pąk.
command-check-switched = Gracze zamienili kolory.
command-check-empty = { -red } stawiają korzeń.
command-check-to-move = Ruch { FORM($mover, "genitive") }. Korzeń należy do { FORM($owner, "genitive") }.
command-check-resigned = { $winner } wygrywają: { FORM($loser, "nominative") } się poddały.
command-check-timed-out = { $winner } wygrywają: { FORM($loser, "dative") } skończył się czas.
command-check-no-bud = { $winner } wygrywają: nie ma otwartych pól.
command-check-settled = { $winner } wygrywają: korzeń jest utrwalony.
command-review-fault = { $turned ->
        [yes] { $verdict }, a zarazem punkt zwrotny: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = Losy partii odwróciły się w ruchu { $number }.
command-review-side = { $colour }: dokładność { $accuracy }%.
command-review-best = Najlepszy był ruch { $number }, { $played }. { $praise }
command-solve-over = { $winner } wygrały
command-solve-wins = { $winner } wygrywają, ruch: { $best }
command-solve-loses = { $winner } wygrywają; najdłużej broni { $best }
command-solve-unproven = bez dowodu

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] Ruch { $square } utrwalił korzeń i wygrał partię.
        [instead] Za to ruch { $square } utrwala korzeń i wygrywa.
       *[now] Ruch { $square } utrwala korzeń i wygrywa.
    }
reason-loses = { $voice ->
        [past] Ruch { $square } utrwalił korzeń dla { FORM($winner, "genitive") }.
        [instead] Za to ruch { $square } utrwala korzeń dla { FORM($winner, "genitive") }.
       *[now] Ruch { $square } utrwala korzeń dla { FORM($winner, "genitive") }.
    }
reason-waits = { $voice ->
        [past] Ruch { $square } był wyczekujący.
        [instead] Za to { $square } jest ruchem wyczekującym.
       *[now] { $square } to ruch wyczekujący.
    }
reason-claims-root = { $voice ->
        [past] Ruch { $square } przejął korzeń.
        [instead] Za to ruch { $square } przejmuje korzeń.
       *[now] Ruch { $square } przejmuje korzeń.
    }
reason-claims = { $voice ->
        [past] Ruch { $square } przejął { $claimed }.
        [instead] Za to ruch { $square } przejmuje { $claimed }.
       *[now] Ruch { $square } przejmuje { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] Pionek { $square } wyrósł z korzenia.
        [instead] Za to pionek { $square } wyrasta z korzenia.
       *[now] Pionek { $square } wyrasta z korzenia.
    }
reason-grows = { $voice ->
        [past] Pionek { $square } wyrósł z { $parent }.
        [instead] Za to pionek { $square } wyrasta z { $parent }.
       *[now] Pionek { $square } wyrasta z { $parent }.
    }
reason-closes = { $voice ->
        [past] Zamknął { $squares }.
       *[now] Zamyka { $squares }.
    }
reason-threatens = { $voice ->
        [past] Groził wygraną na { $squares }.
       *[now] Grozi wygraną na { $squares }.
    }
reason-stops = { $voice ->
        [past] Nie dał { FORM($opponent, "dative") } wygrać na { $win }.
       *[now] Nie daje { FORM($opponent, "dative") } wygrać na { $win }.
    }
reason-settles = { $voice ->
        [past] Utrwalił { $checker } dla { FORM($mover, "genitive") }.
       *[now] Utrwala { $checker } dla { FORM($mover, "genitive") }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Nie zostawił { FORM($opponent, "dative") } pąka na ruch wyczekujący.
            [one] Zostawił jeden pąk na ruch wyczekujący.
            [few] Zostawił { $count } pąki na ruchy wyczekujące.
           *[other] Zostawił { $count } pąków na ruchy wyczekujące.
        }
       *[now] { $count ->
            [0] Nie zostawia { FORM($opponent, "dative") } pąka na ruch wyczekujący.
            [one] Zostawia jeden pąk na ruch wyczekujący.
            [few] Zostawia { $count } pąki na ruchy wyczekujące.
           *[other] Zostawia { $count } pąków na ruchy wyczekujące.
        }
    }
reason-guards = { $voice ->
        [past] Nie dał { FORM($opponent, "dative") } przejąć korzenia w następnym ruchu.
       *[now] Nie daje { FORM($opponent, "dative") } przejąć korzenia w następnym ruchu.
    }
reason-opens-nothing = { $voice ->
        [past] Nie otworzył nowego pąka.
       *[now] Nie otwiera nowego pąka.
    }
reason-but-allows-win = { $voice ->
        [past] Ale pozwolił { FORM($opponent, "dative") } wygrać na { $win }.
       *[now] Ale pozwala { FORM($opponent, "dative") } wygrać na { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } się poddały.
       *[now] { $mover } się poddają.
    }
reason-illegal = Ten ruch jest tu niedozwolony: { $played }.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] Korzeń na { $root } stoi na głównej przekątnej.
       *[no] Korzeń na { $root } stoi poza głównymi przekątnymi.
    }
reason-switch = { $voice ->
        [past] Gracze zamienili się kolorami.
       *[now] Gracze zamieniają się kolorami.
    } { reason-root }
reason-missed-switch = Po ruchu { $square } przepadła jedyna okazja, by zamienić kolory i grać czerwonymi. { reason-root }
reason-wrong-switch = Zamiana oddała drugiemu graczowi niebieskie, a z nimi ruch { $square }. { reason-root }

## What was wrong with a move

reason-allowed-win = Ruch { $square } pozwolił { FORM($opponent, "dative") } wygrać na { $win }.
reason-missed-win = Ruch { $square } nie zakończył partii.
reason-closed-better = Ruch { $square } zamknął { $better } na dobre.
reason-allowed-wait = Ruch { $square } zostawił { FORM($opponent, "dative") } ruch wyczekujący na { $reply }.
reason-allowed-root = Ruch { $square } pozwolił { FORM($opponent, "dative") } przejąć korzeń ruchem { $reply }.
reason-allowed-claim = Ruch { $square } pozwolił { FORM($opponent, "dative") } przejąć { $claimed } ruchem { $reply }.
reason-allowed-settling = Ruch { $square } pozwolił { FORM($opponent, "dative") } utrwalić { $settled } ruchem { $reply }.
reason-allowed-threat = Ruch { $square } pozwolił { FORM($opponent, "dative") } zagrać { $reply }, a na to nie ma obrony.
reason-left-root = Ruch { $square } zostawił korzeń { FORM($opponent, "dative") }.
reason-is-better = Lepszy jest ruch { $square }.
reason-shows-later = Różnicę widać dopiero po kilku ruchach.
reason-count = { $voice ->
        [past] { $count ->
            [0] Ruch { $square } nie zostawił ruchów wyczekujących.
            [one] Ruch { $square } zostawił jeden ruch wyczekujący, czyli liczbę nieparzystą.
           *[other] { $odd ->
                [yes] Ruch { $square } zostawił nieparzystą liczbę ruchów wyczekujących: { $count }.
               *[no] Ruch { $square } zostawił parzystą liczbę ruchów wyczekujących: { $count }.
            }
        }
       *[instead] { $count ->
            [0] Za to ruch { $square } nie zostawia ruchów wyczekujących.
            [one] Za to ruch { $square } zostawia jeden ruch wyczekujący, czyli liczbę nieparzystą.
           *[other] { $odd ->
                [yes] Za to ruch { $square } zostawia nieparzystą liczbę ruchów wyczekujących: { $count }.
               *[no] Za to ruch { $square } zostawia parzystą liczbę ruchów wyczekujących: { $count }.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] Ruch { $square } zostawił ostatni ruch wyczekujący { FORM($last, "dative") }.
       *[instead] Za to ruch { $square } zostawia ostatni ruch wyczekujący { FORM($last, "dative") }.
    }
reason-left-open = Ruch { $square } zostawił { FORM($opponent, "dative") } otwarte pole { $reply }.
reason-opened = Ruch { $square } otworzył { FORM($opponent, "dative") } pole { $reply }.

## What is on a square

reason-square-free = Pole { $square } jest wolne. Korzeń można postawić wszędzie.
reason-square-root = Na { $square } stoi korzeń.
reason-square-checker = { $red ->
        [yes] Na { $square } stoi czerwony pionek. Wyrósł z { $parent }.
       *[no] Na { $square } stoi niebieski pionek. Wyrósł z { $parent }.
    }
reason-square-bud = Na { $square } jest pąk. Wyrasta z { $parent }.
reason-square-closed = Pole { $square } jest zamknięte, bo sąsiaduje z więcej niż jednym pionkiem.
reason-square-apart = Pole { $square } nie sąsiaduje z żadnym pionkiem, więc na razie nic tam nie wyrośnie.

## What came of a try at an exercise

exercise-wins-too = To też wygrywa.
exercise-answered = { $forced ->
        [yes] Teraz { FORM($opponent, "nominative") } mogą wymusić wygraną.
       *[no] { $opponent } miały na to odpowiedź.
    }
exercise-other-parent = Twój pionek wyrósł z innego, z { $parent }.
exercise-root-not-claimed = Korzeń nadal należy do { FORM($opponent, "genitive") }.
exercise-root-claimed-back = { $opponent } wciąż mogły przejąć korzeń i zrobiły to ruchem { $reply }.
exercise-not-settled = Korzeń nie jest jeszcze utrwalony, więc gra toczy się dalej.
exercise-other-square = Nie o pole { $square } nam chodzi. Spróbuj jeszcze raz, a dostaniesz podpowiedź.
exercise-root-solved = Korzeń na { $root } jest rozwiązany: { FORM($winner, "nominative") } mogą wtedy wymusić wygraną.
exercise-root-unsolved = Korzeń na { $root } nie jest jeszcze rozwiązany, więc nie wiadomo na pewno, kto wtedy wygrywa.
exercise-switched = Po zamianie to ty musisz strzec tego korzenia.
exercise-stayed = Zostajesz przy niebieskich, więc ten korzeń nadal należy do rywala.

## The Learn tab, and its cards on home

learn = Nauka
learn-rules = Zasady
learn-course = Jak wygrywać
learn-larger-boards = Na większych planszach
learn-start = Zacznij
learn-continue = Kontynuuj
learn-up-next = Następna lekcja
learn-all-done = Wszystkie lekcje za tobą
learn-all-done-detail = Otwórz dowolny rozdział, aby go powtórzyć.
learn-done = Gotowe
learn-count = { $done } z { $all }
learn-exercises-done = Zrobione ćwiczenia: { $done } z { $all }
learn-offer = Nie znasz QBF?
learn-offer-detail = Poznaj zasady w pięć minut
learn-no-thanks = Nie, dziękuję
learn-continue-rules = Poznaj zasady
learn-continue-course = Naucz się wygrywać
learn-next-is = Dalej: { $chapter }

## An exercise

quiz-you-are = Grasz { FORM($colour, "instrumental") }
quiz-try-again = Jeszcze raz
quiz-skip = Pomiń
quiz-show-question = Pokazać rozwiązanie?
quiz-answer-is = Rozwiązanie to { $square }
learn-lessons = Lekcje
learn-leave = Wyjdź z lekcji
learn-in-short = W skrócie
learn-all-lessons = Wszystkie lekcje
learn-show-me = Pokaż
learn-show-warning = To ćwiczenie zostanie zaliczone dopiero wtedy, gdy wrócisz i rozwiążesz je samodzielnie.
learn-answer-switch = Trzeba zamienić kolory
learn-answer-stay = Trzeba zostać przy niebieskich
learn-answer-detail = Spróbuj i zobacz dlaczego.
learn-switch = Weź czerwone
learn-stay = Graj niebieskimi
learn-right = Właśnie tak!
learn-right-shown = Właśnie tak. Wróć tu i znajdź to samodzielnie.
learn-wrong = Niezupełnie
learn-next = Dalej
learn-next-lesson = Następna lekcja
learn-next-chapter = Kolejny rozdział
learn-play = Zagraj z { FORM($opponent, "instrumental") }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.

-fact = { $says }

lesson-ask-plant = Dotknij dowolnego pola, aby postawić korzeń
lesson-ask-grow = Dotknij zielonego pąka, aby tam zagrać
lesson-ask-closed = Dotknij pustego pola obok dwóch pionków
lesson-ask-parent = Dotknij rodzica podświetlonego pionka
lesson-ask-child = Zagraj przy podświetlonym pionku
lesson-ask-claim-back = Odzyskaj korzeń
lesson-ask-claim-child = Przejmij dziecko należące do niebieskich
lesson-ask-claim-far = Przejmij korzeń z daleka
lesson-ask-stop-blue = Nie daj niebieskim przejąć korzenia
lesson-ask-settle = Przejmij korzeń na dobre
lesson-ask-switch = Bierzesz czerwone czy niebieskie?
lesson-ask-win-now = Wygraj w jednym ruchu
lesson-ask-win-in-two = Wygraj w dwóch ruchach
lesson-ask-find = Znajdź wygrywający ruch
lesson-ask-find-any = Znajdź któryś z wygrywających ruchów
lesson-ask-threat = Dotknij pąka, na którym niebieskie od razu by wygrały
lesson-ask-guard = Zabezpiecz korzeń na jedną kolejkę
lesson-ask-claim-guard = Przejmij korzeń tak, by go utrzymać
lesson-ask-waiting = Dotknij pąka, który daje ruch wyczekujący
lesson-ask-red-root = Postaw korzeń dobry dla czerwonych
lesson-ask-blue-root = Postaw korzeń dobry dla niebieskich
lesson-ask-solved-root = Postaw korzeń rozwiązany na korzyść czerwonych
lesson-ask-unsolved-root = Postaw korzeń jeszcze nierozwiązany
lesson-ask-toward-edge = Zagraj w stronę najbliższej krawędzi
lesson-ask-staircase-end = Wskaż, gdzie twoje kroki dojdą do krawędzi
lesson-ask-to-corner = Zacznij schodki, które kończą się w rogu
lesson-ask-copy = Odbij ostatni ruch w lustrze
lesson-ask-no-twin = Zagraj na jedynym pąku bez bliźniaka

## The root and its buds

lesson-open-squares-title = Korzeń i jego pąki
lesson-open-squares-summary = Postaw korzeń i zobacz, gdzie drzewo może rosnąć.
lesson-open-squares-1-teach = Razem z rywalem hodujesz jedno drzewo, pionek po pionku. Pierwszy pionek to korzeń i właśnie o niego toczy się cała gra.
lesson-open-squares-1-praise = Oto korzeń. Zielone pąki wokół niego pokazują, gdzie drzewo może rosnąć dalej.
lesson-open-squares-1-nudge = Każde pole będzie dobre.
lesson-open-squares-2-teach = Na zmianę dokładacie po jednym pionku. Pąk to puste pole, obok którego stoi dokładnie jeden pionek, czerwony lub niebieski. Skosy się nie liczą.
lesson-open-squares-2-praise = Twój pionek otworzył nowe pąki. Pąki są wspólne dla obu graczy i nikt nie może opuścić kolejki.
lesson-open-squares-2-nudge = Każdy zielony pąk będzie dobry.
lesson-open-squares-3-teach = Na polu obok dwóch pionków nie ma pąka. Mówimy, że jest zamknięte. Dlatego gałęzie nigdy się nie zrastają.
lesson-open-squares-3-praise = Oba podświetlone pola są zamknięte, więc nikt już na nich nie zagra.
lesson-open-squares-3-nudge = Spójrz tuż na lewo lub na prawo od korzenia.

## Parents and children

lesson-parents-title = Rodzice i dzieci
lesson-parents-summary = Każdy pionek wyrasta z innego.
lesson-parents-1-teach = Każdy pionek wyrasta z tego, przy którym go postawiono. To jego rodzic, a łączy je gałązka.
lesson-parents-1-praise = Podświetlone pionki to rodzic i dziecko. Idąc po rodzicach od dowolnego pionka, dojdziesz do korzenia.
lesson-parents-1-nudge = Idź po gałązce o jeden krok w stronę korzenia.
lesson-parents-2-teach = Pionek bez dzieci to czubek. Twój pionek może wyrosnąć z każdego czubka, nawet z czubka rywala. Grając, obserwuj mały krążek w środku.
lesson-parents-2-praise = Krążek zrobił się czerwony. Pionek nadal jest niebieski, ale należy już do ciebie. To właśnie przejęcie!
lesson-parents-2-nudge = Wybierz pąk tuż obok podświetlonego pionka.

## Claiming

lesson-claiming-title = Przejmowanie
lesson-claiming-summary = Zagraj przy pionku rywala, aby go przejąć.
lesson-claiming-1-teach = Zagraj przy pionku rywala, aby go przejąć. Podświetlony pionek właśnie tak przejął korzeń, dlatego krążek korzenia jest niebieski. Wygrywasz, jeśli na koniec korzeń jest twój.
lesson-claiming-1-praise = Przejmujesz pionek niebieskich, więc tracą one to, co nim przejęły. Korzeń znów jest twój.
lesson-claiming-1-nudge = Wybierz pąk tuż obok podświetlonego pionka.
lesson-claiming-2-teach = Pionek twojego koloru jest twój tylko wtedy, gdy twoje są wszystkie jego dzieci. Z trojga dzieci korzenia tylko jedno należy do niebieskich, a to wystarcza.
lesson-claiming-2-praise = Teraz cała trójka podświetlonych dzieci jest twoja, więc korzeń też.
lesson-claiming-2-nudge = Znajdź niebieski krążek obok korzenia i zagraj przy tym pionku.

## Claims travel

lesson-chains-title = Łańcuch przejęć
lesson-chains-summary = Przejęcie biegnie od dziecka do rodzica, aż do korzenia.
lesson-chains-1-teach = Przejęcie biegnie od dziecka do rodzica. { -fact(id: 1, says: "Podświetlony pionek należy do niebieskich") }, więc ich jest też jego rodzic, a przez to i korzeń.
lesson-chains-1-praise = Twoje przejęcie przebiegło przez oba podświetlone pionki aż do korzenia. O partii może zdecydować nawet odległy ruch.
lesson-chains-1-nudge = Zagraj przy podświetlonym pionku.

## Closing buds

lesson-closing-title = Zamykanie pąków
lesson-closing-summary = Zagraj obok pąka, a nikt go już nie użyje.
lesson-closing-1-teach = { -fact(id: 1, says: "Korzeń jest twój") }, ale niebieskie mogą go przejąć, grając na podświetlonym pąku. Postaw pionek obok tego pąka, aby go zamknąć.
lesson-closing-1-praise = { -fact(id: 2, says: "Zamykasz podświetlone pole") }, a innego dojścia niebieskie nie mają. Zamykanie pąków to twoja obrona.
lesson-closing-1-nudge = Zagraj obok podświetlonego pąka, a nie na nim.

## How a game ends

lesson-early-end-title = Koniec partii
lesson-early-end-summary = Gdy korzenia nie da się już przejąć, partia się kończy.
lesson-early-end-1-teach = Czubka, przy którym nie ma pąka, nie da się przejąć. Mówimy, że jest utrwalony. Wszystko, co zostało przejęte przez utrwalony pionek, też jest utrwalone.
lesson-early-end-1-praise = Z twojego pionka nic nie wyrośnie, więc przejął korzeń na dobre. Korzeń jest utrwalony i { -fact(id: 1, says: "wygrywasz") }.
lesson-early-end-1-nudge = Znajdź przy korzeniu pąk, za którym nie ma już gdzie rosnąć.
lesson-early-end-2-teach = Aby utrwalić własny pionek, nie zostaw przy nim pąków i utrwal dla siebie wszystkie jego dzieci. Jedno już zdrewniało. Zostało to podświetlone.
lesson-early-end-2-praise = Korzeń jest utrwalony, więc pozostałe pąki nie mają znaczenia i { -fact(id: 1, says: "wygrywasz") }. Partia kończy się też wtedy, gdy zabraknie pąków.
lesson-early-end-2-nudge = Przejmij podświetlony pionek z pola, z którego nic nie wyrośnie.

## The switch

lesson-switch-title = Zamiana
lesson-switch-summary = Niebieskie mogą zamienić kolory, więc czerwone powinny postawić wyrównany korzeń.
lesson-switch-1-teach = Po postawieniu korzenia gracz niebieski może zamienić kolory i wziąć czerwone. Korzeń w rogu ma mało boków do pilnowania.
lesson-switch-1-praise = Z korzeniem w rogu { -fact(id: 1, says: "czerwone mogą wymusić wygraną") }, a czerwonymi grasz teraz ty. Rywalowi zostają niebieskie.
lesson-switch-1-nudge = Korzeń w rogu jest dobry dla czerwonych.
lesson-switch-2-teach = Zamiana nie jest obowiązkowa. Ten korzeń nie stoi na żadnej z dwóch linii od rogu do rogu, więc trudno go upilnować.
lesson-switch-2-praise = Tutaj { -fact(id: 1, says: "niebieskie mogą wymusić wygraną") }. Gdy więc stawiasz korzeń, wybierz taki, który trudno ocenić. Znasz już wszystkie zasady!
lesson-switch-2-nudge = Ten korzeń jest dobry dla niebieskich.

## Dead ends

lesson-dead-ends-title = Zaułki
lesson-dead-ends-summary = Pionka, który nie otwiera pąka, nie da się przejąć. Szukaj takiego ruchu w każdej kolejce.
lesson-dead-ends-1-teach = Poszukaj zaułka, czyli pąka, na którym twój pionek nie otworzy nowego pąka. Nic z niego nie wyrośnie, więc będzie twój na dobre.
lesson-dead-ends-1-praise = Twój pionek { -fact(id: 1, says: "nie otworzył nowego pąka") }, więc czerwone nigdy go nie przejmą. Niebieskim wystarczy jedno takie dziecko korzenia, więc { -fact(id: 2, says: "wygrywasz") }.
lesson-dead-ends-1-nudge = Spójrz obok korzenia.
lesson-dead-ends-2-teach = Zaułkiem możesz też ochronić własny pionek. { -fact(id: 1, says: "Podświetlony pionek jest twój") }, ale czerwone wciąż mogą go przejąć z jednego pąka.
lesson-dead-ends-2-praise = Zajmujesz jego ostatni pąk i { -fact(id: 2, says: "nie otwierasz nowego") }. Teraz { -fact(id: 3, says: "podświetlony pionek jest utrwalony") } dla ciebie i { -fact(id: 4, says: "wygrywasz") }.
lesson-dead-ends-2-nudge = Którego pąka użyłyby czerwone? Uprzedź je.
lesson-dead-ends-3-teach = Grając czerwonymi, potrzebujesz wszystkich dzieci korzenia. { -fact(id: 1, says: "Podświetlone pionki są już utrwalone") } dla ciebie, więc zostało tylko jedno dziecko.
lesson-dead-ends-3-praise = { -fact(id: 2, says: "Przejmujesz podświetlony pionek") } i { -fact(id: 3, says: "nie otwierasz nowego pąka") }. To była ostatnia gałąź, więc { -fact(id: 4, says: "wygrywasz") }.
lesson-dead-ends-3-nudge = Daj ostatniemu dziecku takie dziecko, które samo nie będzie mogło mieć dzieci.
lesson-dead-ends-4-teach = Szukaj zaułków także poza rogami. Pąk jest zaułkiem, gdy każde puste pole obok niego już sąsiaduje z jakimś pionkiem.
lesson-dead-ends-4-praise = { -fact(id: 1, says: "Zamykasz podświetlone pola") } i { -fact(id: 2, says: "nie otwierasz nowego pąka") }. To przejęcie jest na dobre, a korzeń nie ma już wolnego boku.
lesson-dead-ends-4-nudge = Znajdź pąk, obok którego wszystkie puste pola już są pąkami.
lesson-dead-ends-5-teach = Atakuj rząd w jednym kolorze: przejmij ostatni pionek, a padną wszystkie. Wystarczy jeden zaułek przy którymkolwiek z nich.
lesson-dead-ends-5-praise = Za jednym zamachem { -fact(id: 1, says: "przejmujesz podświetlone pionki") } i { -fact(id: 2, says: "nie otwierasz nowego pąka") }. Korzeń jest twój na dobre, cokolwiek stanie się gdzie indziej.
lesson-dead-ends-5-nudge = Idź od korzenia w dół po czerwonym rzędzie.

## Settling by closing

lesson-settling-title = Zamknij i utrwal
lesson-settling-summary = Zabezpiecz pionek, zamykając jego ostatni pąk z sąsiedniego pola.
lesson-settling-1-teach = Chroń swój podświetlony pionek, bo zależy od niego korzeń. Niebieskie mogą go przejąć z podświetlonego pąka. Nie musisz tego pąka zajmować: wystarczy go zamknąć.
lesson-settling-1-praise = { -fact(id: 1, says: "Zamykasz podświetlone pole") }, więc nic tam nie wyrośnie. Teraz { -fact(id: 2, says: "podświetlone pionki są utrwalone") } i { -fact(id: 3, says: "wygrywasz") }.
lesson-settling-1-nudge = Zagraj obok podświetlonego pąka, a nie na nim.
lesson-settling-2-teach = Gdy chcesz zakończyć walkę, zamknij pąk. Zajęcie go często otwiera nowe pąki i walka trwa dalej.
lesson-settling-2-praise = { -fact(id: 1, says: "Zamykasz podświetlone pole") }, ostatnie dojście do twojego czubka obok korzenia. Ten czubek jest bezpieczny na dobre, więc { -fact(id: 2, says: "wygrywasz") }.
lesson-settling-2-nudge = Twój czubek na e7 ma jeden pąk. Zamknij go.
lesson-settling-3-teach = Uporaj się z ostatnim pąkiem korzenia, jedyną nadzieją niebieskich. { -fact(id: 1, says: "Podświetlony pionek jest utrwalony") } dla ciebie. Pąk można zamknąć pionkiem z dowolnej gałęzi.
lesson-settling-3-praise = { -fact(id: 2, says: "Zamykasz podświetlone pole") }. Korzeń nie będzie miał więcej dzieci, a jego jedyne dziecko jest twoje, więc { -fact(id: 3, says: "wygrywasz") }.
lesson-settling-3-nudge = Który pąk sąsiaduje z a5?
lesson-settling-4-teach = Prześledź swoje przejęcie od korzenia do czubka, od którego się zaczyna. Właśnie ten czubek trzeba chronić.
lesson-settling-4-praise = { -fact(id: 1, says: "Zamykasz podświetlone pole") } obok swojego czubka. Teraz { -fact(id: 2, says: "podświetlone pionki są utrwalone") }, a z nimi korzeń.
lesson-settling-4-nudge = Liczy się czubek na c1.
lesson-settling-5-teach = Zapomnij o długiej gałęzi: należy do czerwonych na dobre. Twój podświetlony pionek ma dwa pąki, a oba da się zamknąć jednym ruchem.
lesson-settling-5-praise = { -fact(id: 1, says: "Zamykasz podświetlone pola") } naraz. Twój pionek wyrósł na gałęzi, która już się nie liczy, a mimo to { -fact(id: 2, says: "wygrywasz") }.
lesson-settling-5-nudge = Znajdź pąk, który sąsiaduje i z d7, i z e6.

## Stopping threats

lesson-threats-title = Odpieranie gróźb
lesson-threats-summary = Pomyśl, co zrobiłby rywal, gdyby miał teraz ruch. Potem zajmij ten pąk albo go zamknij.
lesson-threats-1-teach = Zanim zagrasz, wyobraź sobie, że ruch mają niebieskie. Rywal też szuka zaułków.
lesson-threats-1-praise = { -fact(id: 1, says: "Niebieskie grożą wygraną na podświetlonym pąku") }. Leży tuż przy korzeniu, a do tego { -fact(id: 2, says: "podświetlony pąk to zaułek") }. Sprawdzaj to w każdej kolejce.
lesson-threats-1-nudge = Spójrz na wolny bok korzenia.
lesson-threats-2-teach = Zanim zawalczysz o podświetloną gałąź, sprawdź pozostałe gałęzie korzenia. Najprościej odeprzeć groźbę, grając właśnie tam, gdzie chce rywal.
lesson-threats-2-praise = { -fact(id: 1, says: "Niebieskie groziły wygraną na a1") }, w zaułku. Uprzedzasz je i teraz { -fact(id: 2, says: "grozisz wygraną na a4 i c4") }.
lesson-threats-2-nudge = Gdzie zagrałyby niebieskie, gdyby miały teraz ruch?
lesson-threats-3-teach = Sprawdź każdy zaułek przy czerwonych pionkach, od których zależy korzeń. Groźba może czaić się daleko od ostatniego ruchu.
lesson-threats-3-praise = { -fact(id: 1, says: "Niebieskie groziły wygraną na f7") }. Teraz { -fact(id: 2, says: "pionek g7 jest utrwalony") } dla ciebie, a ty { -fact(id: 3, says: "grozisz wygraną na e3") }.
lesson-threats-3-nudge = Spójrz na prawy górny róg.
lesson-threats-4-teach = Wybieraj ostrożnie: { -fact(id: 1, says: "niebieskie grożą wygraną na każdym z dwóch podświetlonych pąków") }. Zajmując pąk, zamykasz też sąsiednie, a to może pomóc niebieskim.
lesson-threats-4-praise = { -fact(id: 2, says: "Zamykasz a5") } i { -fact(id: 3, says: "przejmujesz korzeń") }. Ruch na a5 utrwaliłby a7 i { -fact(id: 4, says: "wygrałyby niebieskie") }.
lesson-threats-4-nudge = Zamknij a5, zamiast je zajmować.
lesson-threats-5-teach = Uważaj na ruch, który zamyka potrzebny ci pąk. Korzeń należy do czerwonych dzięki podświetlonemu pionkowi, a ten da się przejąć już tylko z jednego pąka.
lesson-threats-5-praise = { -fact(id: 1, says: "Czerwone groziły wygraną na każdym z dwóch podświetlonych pól") }, zamykając twój pąk. W porę { -fact(id: 2, says: "przejmujesz korzeń") } i { -fact(id: 3, says: "zamykasz podświetlone pola") }.
lesson-threats-5-nudge = Użyj swojego pąka, zanim czerwone go zamkną.

## Claim and close

lesson-claim-and-close-title = Przejmij i zamknij
lesson-claim-and-close-summary = Przejmij korzeń ruchem, który zarazem zamyka pąk potrzebny rywalowi.
lesson-claim-and-close-1-teach = Podświetlony pionek, a z nim korzeń, można przejąć z dwóch pąków. Wybierz ten, który przy okazji załatwia coś jeszcze.
lesson-claim-and-close-1-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz b1") }, jego jedyny pozostały bok, więc { -fact(id: 3, says: "możesz wymusić wygraną") }. Po a3 { -fact(id: 4, says: "wygraną mogłyby wymusić niebieskie") }.
lesson-claim-and-close-1-nudge = Które przejęcie chroni też wolny bok korzenia?
lesson-claim-and-close-2-teach = Odzyskaj korzeń i przy okazji zamknij jeden z pąków czerwonych. Ich ostatni ruch niczego nie zamknął, a to twoja szansa.
lesson-claim-and-close-2-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz podświetlone pole") }, z którego czerwone chciały zaatakować. Teraz { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-claim-and-close-2-nudge = Czerwone mają ochotę na c3. Przejmij korzeń i zamknij ten pąk.
lesson-claim-and-close-3-teach = Wybierz przejęcie, które zostawia czerwonym najmniej odpowiedzi. Celem jest każdy czerwony pionek, od którego zależy korzeń.
lesson-claim-and-close-3-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz podświetlone pole") }. Czerwone muszą teraz przejąć twój nowy pionek, a ty { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-claim-and-close-3-nudge = Możesz przejąć a4 bezpośrednio.
lesson-claim-and-close-4-teach = Przejmuj i zamykaj także w obronie. { -fact(id: 1, says: "Niebieskie grożą wygraną na każdym z dwóch podświetlonych pąków") }, odcinając twoje jedyne dojście.
lesson-claim-and-close-4-praise = Jednym ruchem { -fact(id: 2, says: "przejmujesz korzeń") }, { -fact(id: 3, says: "zamykasz podświetlone pole") } i { -fact(id: 4, says: "nie otwierasz nowego pąka") }. Teraz { -fact(id: 5, says: "możesz wymusić wygraną") }.
lesson-claim-and-close-4-nudge = Przejmij a7, póki możesz.
lesson-claim-and-close-5-teach = Spójrz na trzy pąki w lewym dolnym rogu. Kto zagra tam pierwszy, zdecyduje, które z nich zostaną otwarte.
lesson-claim-and-close-5-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz b1") }, a właśnie { -fact(id: 3, says: "na b1 niebieskie groziły wygraną") }. Teraz { -fact(id: 4, says: "grozisz wygraną na c1 i c5") }.
lesson-claim-and-close-5-nudge = Korzeń należy do niebieskich dzięki a2. Przejmij ten pionek i zamknij pąk.

## The staircase

lesson-staircase-title = Schodki
lesson-staircase-summary = Gdy obie strony przejmują i zamykają, gałąź pnie się jak schodki. Sprawdź, kto zrobi ostatni krok.
lesson-staircase-1-teach = Niebieskie właśnie przejęły twój podświetlony pionek. W odpowiedzi skręć: przejmij ich czubek i zamknij pąk obok swojego pionka.
lesson-staircase-1-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz podświetlone pole") }. Po ruchu na wprost zostałoby otwarte i { -fact(id: 3, says: "niebieskie mogłyby wymusić wygraną") }.
lesson-staircase-1-nudge = Przejmij czubek niebieskich z boku.
lesson-staircase-2-teach = Skręć jeszcze raz. Każdy krok wymusza następny, więc gałąź rośnie jak schodki, a twoje pionki stają na jednej przekątnej.
lesson-staircase-2-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz e4") }. Przebiegnij wzrokiem po swojej przekątnej: kończy się w rogu, na g7.
lesson-staircase-2-nudge = Trzymaj się przekątnej.
lesson-staircase-3-teach = Zanim zagrasz, przelicz schodki do końca. Krawędź jest blisko, więc sprawdź, kto zrobi ostatni krok.
lesson-staircase-3-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz f5") }. Jeśli niebieskie pójdą na f7, { -fact(id: 3, says: "wygrywasz na g7") }. Jeśli na g6, też { -fact(id: 4, says: "wygrywasz na g7") }.
lesson-staircase-3-nudge = Zrób jeszcze jeden krok po przekątnej.
lesson-staircase-4-teach = Dokończ schodki. Zostały dwa pąki, które zamykają się nawzajem. Ostatni krok to zaułek.
lesson-staircase-4-praise = { -fact(id: 1, says: "Nie otwierasz nowego pąka") }, więc całe schodki się utrwaliły. Dlatego korzeń na linii od rogu do rogu jest tak mocny.
lesson-staircase-4-nudge = Przejmij czubek niebieskich.
lesson-staircase-5-teach = Czerwone poszły prosto, zamiast skręcić. Gdy rywal gubi krok, przejmij i zamknij za niego.
lesson-staircase-5-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz podświetlone pole") }, czyli krok zgubiony przez czerwone. Teraz { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-staircase-5-nudge = Przejmij czubek czerwonych i przy okazji zamknij f6.

## Guarding the root

lesson-holding-title = Pilnowanie korzenia
lesson-holding-summary = Wybieraj ruchy, po których korzeń jest twój i nie da się go odebrać jednym ruchem.
lesson-holding-1-teach = Poszukaj ruchu, po którym niebieskie nie zdołają od razu przejąć korzenia. Przejąć go łatwo. Dużo trudniej utrzymać go przez kolejkę.
lesson-holding-1-praise = { -fact(id: 1, says: "Zamykasz f7") }, a g6 przejmują teraz dwa twoje pionki. Niebieskie nie odwrócą obu przejęć jednym ruchem, więc { -fact(id: 2, says: "możesz wymusić wygraną") }.
lesson-holding-1-nudge = Zamknij ostatni pąk korzenia.
lesson-holding-2-teach = Dodaj drugie przejęcie na innej gałęzi. { -fact(id: 1, says: "Korzeń jest twój") } dzięki podświetlonemu pionkowi, ale czerwone mogą zaraz przejąć ten pionek.
lesson-holding-2-praise = { -fact(id: 2, says: "Przejmujesz podświetlony pionek") }, więc korzeń jest twój podwójnie. Czerwone mogą odpowiedzieć tylko na jednej gałęzi, a ty { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-holding-2-nudge = Przejmij drugie dziecko korzenia.
lesson-holding-3-teach = Wzmocnij przejęcie, od którego zależy korzeń. Daj podświetlonemu pionkowi drugie czerwone dziecko, a niebieskie będą musiały odwrócić dwa przejęcia.
lesson-holding-3-praise = Wzmacniasz przejęcie i { -fact(id: 1, says: "zamykasz podświetlone pole") }, wolny bok korzenia. Niebieskie nie mają dojścia, a ty { -fact(id: 2, says: "możesz wymusić wygraną") }.
lesson-holding-3-nudge = Jeden ruch wzmacnia przejęcie i zarazem zamyka pąk.
lesson-holding-4-teach = Otwieraj jak najmniej pąków, bo każdy daje rywalowi sposób na odebranie zdobyczy. Korzeń można tu przejąć pięcioma różnymi ruchami.
lesson-holding-4-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "nie otwierasz nowego pąka") }, więc niebieskie nie mają dojścia. Teraz { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-holding-4-nudge = Który z tych pięciu otwiera najmniej pąków?
lesson-holding-5-teach = W razie wątpliwości graj w stronę krawędzi lub rogu, gdzie pionek otwiera mało pąków. Na środku może otworzyć aż trzy.
lesson-holding-5-praise = { -fact(id: 1, says: "Przejmujesz korzeń") }, { -fact(id: 2, says: "zamykasz a2") } i { -fact(id: 3, says: "nie otwierasz nowego pąka") }. Po b3 niebieskie mogłyby go odzyskać na trzy sposoby.
lesson-holding-5-nudge = Korzeń należy do niebieskich dzięki b1.

## Two threats at once

lesson-two-threats-title = Podwójna groźba
lesson-two-threats-summary = Stwórz dwie groźby, których nie odeprze jeden ruch, a potem zrealizuj tę, która zostanie.
lesson-two-threats-1-teach = Poszukaj ruchu, który zmienia pąki w zaułki. Jedną groźbę da się odeprzeć, ale dwóch naraz często już nie.
lesson-two-threats-1-praise = Teraz { -fact(id: 1, says: "grozisz wygraną na a6 i a7") }. Jeśli czerwone zajmą a7, zamkną a6 i utrwalą twój pionek a5, więc { -fact(id: 2, says: "od razu wygrywasz") }.
lesson-two-threats-1-nudge = Zrób z rogu zaułek.
lesson-two-threats-2-teach = Zaatakuj rząd trzech niebieskich pionków: wystarczy jedno bezpieczne czerwone dziecko, by przejąć je wszystkie. Podświetlony pionek na końcu rzędu ma trzy pąki.
lesson-two-threats-2-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i teraz { -fact(id: 2, says: "grozisz wygraną na każdym z dwóch podświetlonych pąków") }. Niebieskie odeprą tylko jedną groźbę.
lesson-two-threats-2-nudge = Zagraj na środkowym z trzech pąków.
lesson-two-threats-3-teach = Przejmij czubek od czoła, a pąki po obu jego bokach staną się groźbami. Ten kształt spotkasz jeszcze wiele razy.
lesson-two-threats-3-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "grozisz wygraną na a3 i c3") }. Jeśli niebieskie zajmą a3, { -fact(id: 3, says: "wygrywasz na c3") }.
lesson-two-threats-3-nudge = Przejmij b3 od czoła.
lesson-two-threats-4-teach = Groź nie tylko zajęciem pąka, ale i jego zamknięciem. Bez ostatniego pąka twój podświetlony pionek byłby bezpieczny na dobre.
lesson-two-threats-4-praise = Teraz { -fact(id: 1, says: "grozisz wygraną na każdym z dwóch podświetlonych pąków") }: jeden ruch zajmuje twój ostatni pąk, a drugi go zamyka. Czerwone nie odeprą obu gróźb.
lesson-two-threats-4-nudge = Zagraj tak, by na f1 pojawił się pąk.
lesson-two-threats-5-teach = Stwarzaj groźby daleko od siebie, bo takie najtrudniej odeprzeć. Masz szansę na każdej z dwóch gałęzi.
lesson-two-threats-5-praise = { -fact(id: 1, says: "Przejmujesz b1") } i { -fact(id: 2, says: "zamykasz d3") }. Teraz { -fact(id: 3, says: "grozisz wygraną na b4 i e1") }, po przeciwnych stronach drzewa.
lesson-two-threats-5-nudge = Znajdź ruch, który pomaga i pionkowi c3, i dolnemu rzędowi.
lesson-two-threats-6-teach = Broń się ruchem, który sam stwarza groźby. Tę pozycję już znasz: { -fact(id: 1, says: "niebieskie grożą wygraną na podświetlonym pąku") }.
lesson-two-threats-6-praise = { -fact(id: 2, says: "Zamykasz a7") } i teraz { -fact(id: 3, says: "grozisz wygraną na b5 i d7") }. Niebieskie odeprą tylko jedną groźbę.
lesson-two-threats-6-nudge = Zamknij podświetlony pąk, zamiast go zajmować.

## A second front

lesson-second-front-title = Drugi front
lesson-second-front-summary = Niebieskim wystarczy jedna gałąź korzenia, a czerwone potrzebują wszystkich. Dlatego niebieskie wszczynają nowe walki.
lesson-second-front-1-teach = Oderwij wzrok od ostatniego ruchu. Grając niebieskimi, potrzebujesz tylko jednej gałęzi korzenia, a może to być nowa gałąź.
lesson-second-front-1-praise = Ten róg cały czas był wolny, więc { -fact(id: 1, says: "wygrywasz") }. Po kroku na f6 { -fact(id: 2, says: "wygraną mogłyby wymusić czerwone") }.
lesson-second-front-1-nudge = Zapomnij o schodkach. Spójrz na korzeń.
lesson-second-front-2-teach = Nie walcz tam, gdzie czerwone są silne. Przejęły podświetlony pionek i są bliskie jego utrwalenia.
lesson-second-front-2-praise = Twoja nowa gałąź { -fact(id: 1, says: "przejęła korzeń") } i { -fact(id: 2, says: "zamknęła podświetlone pole") }. Czerwone walczą teraz na dwa fronty, a ty { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-second-front-2-nudge = Korzeń ma wolny bok.
lesson-second-front-3-teach = Zacznij od nowa. Te schodki zakręciły i układają się po myśli czerwonych, ale korzeń na środku ma cztery boki.
lesson-second-front-3-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz podświetlone pole") }. Nawet jeśli stara gałąź zostanie przy czerwonych, dzięki tej { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-second-front-3-nudge = Zostaw starą gałąź w spokoju.
lesson-second-front-4-teach = Grając czerwonymi, pilnuj każdej gałęzi, nawet spokojnej. Twój podświetlony pionek to dziecko korzenia, więc niebieskie mogą tam wszcząć walkę.
lesson-second-front-4-praise = { -fact(id: 1, says: "Niebieskie groziły wygraną na a5") }. Uprzedzasz je i { -fact(id: 2, says: "zamykasz a6") }. Teraz { -fact(id: 3, says: "pionek a4 jest utrwalony") }, a ty { -fact(id: 4, says: "możesz wymusić wygraną") }.
lesson-second-front-4-nudge = Zabezpiecz podświetlony pionek.
lesson-second-front-5-teach = Najpierw zadbaj o wolny bok korzenia. { -fact(id: 1, says: "Korzeń należy do niebieskich") } dzięki podświetlonemu pionkowi, ale ta walka może poczekać.
lesson-second-front-5-praise = Zajmujesz ostatni bok korzenia i { -fact(id: 2, says: "zamykasz d7 i f7") }. Została tylko jedna walka, a ty { -fact(id: 3, says: "grozisz wygraną na g7") }.
lesson-second-front-5-nudge = Policz boki korzenia. Który jest jeszcze wolny?

## The last word

lesson-last-word-title = Ostatnie słowo
lesson-last-word-summary = Liczy się tylko ostatnie przejęcie. Zanim zagrasz, sprawdź, które pąki otworzy twój pionek.
lesson-last-word-1-teach = Sprawdź, co otwiera każdy ruch. Kilka z nich przejmuje tu korzeń, ale niektóre są zatrute: otwierają rywalowi zaułek.
lesson-last-word-1-praise = { -fact(id: 1, says: "Nie otwierasz nowego pąka") } i { -fact(id: 2, says: "możesz wymusić wygraną") }. Ruch a6 lub b7 otwiera róg, a wtedy { -fact(id: 3, says: "niebieskie wygrywają na a7") }.
lesson-last-word-1-nudge = Nie otwieraj niebieskim rogu.
lesson-last-word-2-teach = Przejrzyj pąki po kolei. Przy każdym pomyśl, co otworzy i co mogą tam zrobić czerwone.
lesson-last-word-2-praise = { -fact(id: 1, says: "Zamykasz d6") }, więc czerwonym zostają same słabe ruchy. Ruch na d6 wygląda równie dobrze, ale wtedy { -fact(id: 2, says: "czerwone wygrywają na c6") }.
lesson-last-word-2-nudge = Zamknij d6.
lesson-last-word-3-teach = Zostaw rywalowi tylko zatruty pąk. Nie wolno opuścić kolejki, więc będzie musiał tam zagrać.
lesson-last-word-3-praise = { -fact(id: 1, says: "Zamykasz f1") }, więc { -fact(id: 2, says: "jedynym pąkiem jest d1") }. Czerwone muszą tam zagrać, a wtedy { -fact(id: 3, says: "wygrywasz na e1") }.
lesson-last-word-3-nudge = Zostaw czerwonym tylko d1.
lesson-last-word-4-teach = Poszukaj cichego ruchu, nawet jeśli korzeń na razie zostanie przy czerwonych. Trzy z tych czterech pąków otwierają im zaułek.
lesson-last-word-4-praise = { -fact(id: 1, says: "Nie otwierasz nowego pąka") }, więc zatrute pąki zostają czerwonym. Na a7 odpowiadasz b7 i { -fact(id: 2, says: "wygrywasz") }. Na g7 odpowiadasz f7 i { -fact(id: 3, says: "wygrywasz") }.
lesson-last-word-4-nudge = Znajdź ruch, który nie otwiera nowego pąka.
lesson-last-word-5-teach = Przelicz wąski korytarz, w którym każdy ruch jest wymuszony: ja, ty, ja. Do kogo należy tam ostatnie słowo?
lesson-last-word-5-praise = Korytarz kończy się twoim ruchem: a2, a1, b1. Potem niebieskie muszą zagrać g7 i { -fact(id: 1, says: "wygrywasz na g6") }. Jeśli zaczniesz od g7, { -fact(id: 2, says: "na g6 wygrywają niebieskie") }.
lesson-last-word-5-nudge = Ruch g7 przejmuje korzeń, ale co otwiera?

## Waiting moves

lesson-waiting-moves-title = Ruchy wyczekujące
lesson-waiting-moves-summary = Ruch na utrwalonej gałęzi nie przejmie korzenia, ale zamknie sąsiednie pąki. Użyj go, gdy wszystkie inne ruchy są zatrute.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "Podświetlony pionek jest utrwalony") }, więc ruch na jego gałęzi nie przejmie korzenia. Oddaje kolejkę i zamyka sąsiednie pąki. Nazywamy go ruchem wyczekującym.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "Podświetlony pąk to jedyny ruch wyczekujący") }. Na planszy takie pąki są puste w środku. To prawie jak opuszczenie kolejki.
lesson-waiting-moves-1-nudge = Idź po gałęzi, która zaczyna się od podświetlonego pionka.
lesson-waiting-moves-2-teach = Omijaj podświetlony pąk, bo jest zatruty. Otwiera zaułek, a kto zajmie ten zaułek, rozstrzygnie partię.
lesson-waiting-moves-2-praise = Wyczekujesz i teraz { -fact(id: 1, says: "jedynym pąkiem jest a7") }. Niebieskie muszą tam zagrać, a wtedy { -fact(id: 2, says: "wygrywasz na a6") }.
lesson-waiting-moves-2-nudge = Niech to niebieskie zagrają na podświetlonym pąku.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "Korzeń jest twój") }, więc wystarczy tego nie zepsuć. Ruch na jeden z dwóch pąków by to zepsuł.
lesson-waiting-moves-3-praise = To { -fact(id: 2, says: "był ruch wyczekujący") }. Czerwone muszą zagrać f1, a wtedy { -fact(id: 3, says: "wygrywasz na g1") }.
lesson-waiting-moves-3-nudge = Który pąk otworzyłby czerwonym zaułek?
lesson-waiting-moves-4-teach = Cierpliwości. { -fact(id: 1, says: "Korzeń należy do niebieskich") } i możesz go przejąć od razu. Trudniej się powstrzymać i poczekać.
lesson-waiting-moves-4-praise = Teraz niebieskie muszą zagrać g7 i { -fact(id: 2, says: "wygrywasz na f7") }. Jeśli to ty przejmiesz korzeń ruchem g7, { -fact(id: 3, says: "na f7 wygrywają niebieskie") }.
lesson-waiting-moves-4-nudge = Przejęcie korzenia otwiera f7. Komu przypadnie to pole?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Podświetlone pąki to jedyne ruchy wyczekujące") }, więc wygląda na to, że macie po jednym. Zobacz jednak, jak jeden działa na drugi.
lesson-waiting-moves-5-praise = { -fact(id: 2, says: "Zamykasz g2") }, więc dwa pąki dały tylko jeden ruch. Niebieskie muszą zagrać a2 lub b1, a wtedy { -fact(id: 3, says: "wygrywasz na a1") }.
lesson-waiting-moves-5-nudge = Dwa pąki obok siebie to tylko jeden ruch wyczekujący.

## Counting waiting moves

lesson-counting-title = Liczenie ruchów wyczekujących
lesson-counting-summary = Gdy wszystkie inne ruchy są zatrute, policz ruchy wyczekujące i zostaw ich parzystą liczbę.
lesson-counting-1-teach = Niech ostatni ruch wyczekujący będzie twój. Komu ich zabraknie, ten musi zagrać na podświetlonym, zatrutym pąku. Trzy pąki w rzędzie to jeden ruch albo dwa.
lesson-counting-1-praise = { -fact(id: 1, says: "Zamykasz a5 i a7") }, więc { -fact(id: 2, says: "nie ma już ruchów wyczekujących") }. Czerwone muszą zagrać g2, a wtedy { -fact(id: 3, says: "wygrywasz na g1") }.
lesson-counting-1-nudge = Zużyj wszystkie trzy jednym pionkiem.
lesson-counting-2-teach = Licz też pąki, które ruch wyczekujący dopiero otworzy. Zatruty jest tu podświetlony pąk.
lesson-counting-2-praise = { -fact(id: 1, says: "Zamykasz f7") }, więc g7 nigdy się nie otworzy i { -fact(id: 2, says: "nie ma już ruchów wyczekujących") }. Za to po ruchu f7 { -fact(id: 3, says: "niebieskie mogłyby wymusić wygraną") }.
lesson-counting-2-nudge = Jeden z tych dwóch dałby niebieskim ruch wyczekujący.
lesson-counting-3-teach = Jeśli nie możesz zużyć ruchów wyczekujących, zostaw dwa: jeden dla rywala, a ostatni dla siebie.
lesson-counting-3-praise = Teraz { -fact(id: 1, says: "zostały dwa ruchy wyczekujące") }: a6 dla niebieskich, potem a7 dla ciebie. Niebieskie muszą zagrać a1 i { -fact(id: 2, says: "wygrywasz na a2") }.
lesson-counting-3-nudge = Przy każdym ruchu wyczekującym policz, ile ich po nim zostanie.
lesson-counting-4-teach = Zostaw parzystą liczbę ruchów wyczekujących. Najpierw znajdź zatruty pąk, a potem wypróbuj w myślach każdy ruch wyczekujący.
lesson-counting-4-praise = Teraz { -fact(id: 1, says: "zostały dwa ruchy wyczekujące") }: b7, potem a7. Po a6 { -fact(id: 2, says: "zostaje jeden ruch wyczekujący") } i { -fact(id: 3, says: "czerwone mogłyby wymusić wygraną") }.
lesson-counting-4-nudge = Pąk g7 jest zatruty. Zostaw dokładnie dwa.
lesson-counting-5-teach = Licz ruchy, a nie pąki. Samotny pąk to jeden ruch, a dwa obok siebie to też jeden.
lesson-counting-5-praise = Podświetlone pąki zamykają się nawzajem, więc { -fact(id: 1, says: "zostały dwa ruchy wyczekujące") }, a nie trzy. Ostatni jest twój i { -fact(id: 2, says: "możesz wymusić wygraną") }.
lesson-counting-5-nudge = Pąk c6 jest zatruty. Co otworzy ruch a2?
lesson-counting-6-teach = Policz ruchy wyczekujące w każdym miejscu, a potem je dodaj. Korytarz zaczynający się od podświetlonego pąka mieści trzy ruchy.
lesson-counting-6-praise = { -fact(id: 1, says: "Zamykasz g5") } i { -fact(id: 2, says: "otwierasz g7") }. Razem z trzema w korytarzu { -fact(id: 3, says: "zostały cztery ruchy wyczekujące") } i { -fact(id: 4, says: "możesz wymusić wygraną") }.
lesson-counting-6-nudge = Zostaw u góry liczbę nieparzystą, do pary z tamtymi trzema.

## The root and the switch

lesson-root-and-switch-title = Korzeń i zamiana
lesson-root-and-switch-summary = Na 7×7 graj czerwonymi, jeśli korzeń stoi na linii od rogu do rogu, a niebieskimi, jeśli nie.
lesson-root-and-switch-1-teach = Pomyśl, gdzie skończą się schodki idące od korzenia. Czerwonym zależy, by skończyły się w rogu. Dwie linie od rogu do rogu to główne przekątne.
lesson-root-and-switch-1-praise = Na tej planszy { -fact(id: 1, says: "wygraną mogą wymusić czerwone, gdy korzeń stoi na głównej przekątnej") }, a { -fact(id: 2, says: "niebieskie – gdy stoi gdziekolwiek indziej") }.
lesson-root-and-switch-1-nudge = Wyobraź sobie X od rogu do rogu.
lesson-root-and-switch-2-teach = Grając niebieskimi, najpierw sprawdź, gdzie stoi korzeń. Środek wygląda na odsłonięty, bo ma pąki ze wszystkich czterech stron.
lesson-root-and-switch-2-praise = Środek leży na obu głównych przekątnych, więc { -fact(id: 1, says: "czerwone mogą wymusić wygraną") }. To trudne, ale warto grać czerwonymi.
lesson-root-and-switch-2-nudge = Czy korzeń stoi na linii od rogu do rogu?
lesson-root-and-switch-3-teach = Oceń, czy krawędź jest dla czerwonych dość bezpieczna. Korzeń ma tam tylko trzy boki do pilnowania.
lesson-root-and-switch-3-praise = Ten korzeń stoi poza głównymi przekątnymi, więc { -fact(id: 1, says: "niebieskie mogą wymusić wygraną") }. Zacznij od podświetlonego pąka i szukaj zaułków wzdłuż krawędzi.
lesson-root-and-switch-3-nudge = Czy korzeń stoi na linii od rogu do rogu?
lesson-root-and-switch-4-teach = Sprawdź obie główne przekątne. Łatwo zapomnieć o tej z lewego górnego rogu do prawego dolnego.
lesson-root-and-switch-4-praise = Korzeń stoi na podświetlonej linii, więc { -fact(id: 1, says: "czerwone mogą wymusić wygraną") }. Masz lepszą stronę jeszcze przed pierwszą walką.
lesson-root-and-switch-4-nudge = Prześledź linię od a7 do g1.
lesson-root-and-switch-5-teach = Patrz uważnie, bo „prawie” się nie liczy. O krok od przekątnej schodki kończą się na krawędzi, a nie w rogu.
lesson-root-and-switch-5-praise = Korzeń stoi obok przekątnej, a nie na niej, więc { -fact(id: 1, says: "niebieskie mogą wymusić wygraną") }. Można zacząć na przykład od podświetlonego pąka.
lesson-root-and-switch-5-nudge = Przekątna biegnie przez b2 i c3.
lesson-root-and-switch-6-teach = Gdy ty stawiasz korzeń, kolor wybiera rywal. Jeśli zawsze zamienia kolory, możesz zapewnić sobie niebieskie.
lesson-root-and-switch-6-praise = Jeśli rywal zamieni kolory, dobra strona będzie twoja: { -fact(id: 1, says: "niebieskie mogą wymusić wygraną, gdy korzeń stoi poza głównymi przekątnymi") }. Na 9×9 najbardziej wyrównany wydaje się korzeń na b2.
lesson-root-and-switch-6-nudge = Omijaj obie główne przekątne.

## Roots on larger boards

lesson-big-roots-title = Korzenie na większych planszach
lesson-big-roots-summary = Główne przekątne nadal wyglądają najlepiej dla czerwonych. Warto wiedzieć, które korzenie dają udowodnioną wygraną, a które tylko dobre szanse.
lesson-big-roots-1-teach = Korzeń jest rozwiązany, gdy komputer sprawdzi każdą obronę. Na 9×9 rozwiązano większość korzeni, ale tylko osiem na korzyść czerwonych. Najprostsze mają najmniej boków do pilnowania.
lesson-big-roots-1-praise = Na 9×9 { -fact(id: 1, says: "czerwone mogą wymusić wygraną, gdy korzeń stoi w rogu") }. Znacznie dłuższy dowód pokazuje, że { -fact(id: 2, says: "czerwone mogą wymusić wygraną także z c3, c7, g3 i g7") }.
lesson-big-roots-1-nudge = Idź na sam koniec głównej przekątnej.
lesson-big-roots-2-teach = Tak blisko środka ten korzeń wygląda na mocny. Zanim jednak wybierzesz, sprawdź główne przekątne, tak jak na 7×7.
lesson-big-roots-2-praise = Mija obie podświetlone linie o jedno pole. Także na 9×9 { -fact(id: 1, says: "niebieskie mogą wymusić wygraną, gdy korzeń stoi poza głównymi przekątnymi") }.
lesson-big-roots-2-nudge = Czy korzeń stoi na linii od rogu do rogu?
lesson-big-roots-3-teach = Zostajesz przy niebieskich i masz do wyboru cztery pąki korzenia. Na początek dobrze jest przenieść walkę ku krawędzi, gdzie jest mniej miejsca.
lesson-big-roots-3-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "możesz wymusić wygraną") }. Droga jest długa, ale tak właśnie zaczyna się dowód komputera.
lesson-big-roots-3-nudge = Do lewej krawędzi są tylko dwa pola.
lesson-big-roots-4-teach = Wydaje się, że korzeniowi w rogu jest ciasno, bo ma tylko dwa pąki. Ale to zarazem jedyne dwa boki, których czerwone muszą pilnować.
lesson-big-roots-4-praise = Róg leży na głównej przekątnej i tu nie trzeba zgadywać: { -fact(id: 1, says: "czerwone mogą wymusić wygraną") }.
lesson-big-roots-4-nudge = Komu sprzyjały główne przekątne na 7×7?
lesson-big-roots-5-teach = Gdy ty stawiasz korzeń, kolor wybiera rywal. Jeśli korzeń jest rozwiązany, po prostu weźmie lepszą stronę. Lepiej daj mu prawdziwą zagadkę.
lesson-big-roots-5-praise = Na 9×9 { -fact(id: 1, says: "podświetlone pola to jedyne nierozwiązane korzenie") }. Według komputera { -fact(id: 2, says: "najbardziej wyrównane wydaje się b2") }, a wraz z nim b8, h2 i h8.
lesson-big-roots-5-nudge = Trzymaj się głównej przekątnej, tuż obok rogu albo blisko środka.
lesson-big-roots-6-teach = Na dużej planszy oko może zawieść, więc licz. Korzeń stoi na głównej przekątnej, gdy ma równie daleko do dwóch najbliższych krawędzi.
lesson-big-roots-6-praise = Dwa pola w jedną stronę i trzy w drugą to pudło, więc { -fact(id: 1, says: "niebieskie mogą wymusić wygraną") }.
lesson-big-roots-6-nudge = Policz podświetlone pola po prawej, a potem te na dole.

## Reading a staircase

lesson-long-staircase-title = Czytanie schodków
lesson-long-staircase-summary = Nie licz kroków. Przebiegnij wzrokiem po swojej przekątnej i zobacz, gdzie dochodzi do krawędzi.
lesson-long-staircase-1-teach = Schodków nie trzeba czytać ruch po ruchu. Wszystkie twoje kroki padają na jedną przekątną. Dwa następne są podświetlone, więc po prostu przedłuż tę linię.
lesson-long-staircase-1-praise = Jeśli niebieskie będą się dalej wspinać, skończy się to tak. Twój krok w rogu { -fact(id: 1, says: "nie otworzył nowego pąka") }, więc { -fact(id: 2, says: "wygrywasz") }.
lesson-long-staircase-1-nudge = Dalej są g7 i h6. Idź w tę stronę.
lesson-long-staircase-2-teach = Przeczytaj schodki i zaufaj temu, co widzisz. Do końca jeszcze daleko, ale sprawdź, dokąd prowadzi twoja przekątna.
lesson-long-staircase-2-praise = { -fact(id: 1, says: "Przejmujesz korzeń") } i { -fact(id: 2, says: "zamykasz e4") } w drodze na i1. Niebieskie mogą zejść ze schodków, ale i tak { -fact(id: 3, says: "możesz wymusić wygraną") }.
lesson-long-staircase-2-nudge = Twoja przekątna kończy się w rogu, więc się jej trzymaj.
lesson-long-staircase-3-teach = Pierwszy krok wyznacza kierunek. Oba podświetlone pąki przejmują i zamykają, ale zaczynają różne schodki. Przeczytaj jedne i drugie aż do krawędzi.
lesson-long-staircase-3-praise = Jeśli niebieskie będą się dalej wspinać, róg przypadnie tobie. Wtedy { -fact(id: 1, says: "pionek g4 jest utrwalony") } i { -fact(id: 2, says: "g4 należy do ciebie") } na dobre. Druga droga kończy się na e1.
lesson-long-staircase-3-nudge = Poprowadź linię od korzenia przez każdy z podświetlonych pąków.
lesson-long-staircase-4-teach = Nie każde schodki kończą się w rogu. Znów prześledź przekątną swoich czerwonych pionków i zobacz, dokąd prowadzi.
lesson-long-staircase-4-praise = To nie róg, więc twój krok w tym miejscu { -fact(id: 1, says: "otworzył i8") } i { -fact(id: 2, says: "gra toczy się dalej") }. Te schodki same niczego nie utrwalają.
lesson-long-staircase-4-nudge = Twoje następne kroki to f4 i g5. Idź dalej w tę stronę.
lesson-long-staircase-5-teach = Schodki doszły do krawędzi, a niebieskie przejęły twój ostatni krok. U góry nie ma już pąka do zamknięcia, więc spójrz znów na całe drzewo.
lesson-long-staircase-5-praise = { -fact(id: 1, says: "Przejmujesz korzeń") }, { -fact(id: 2, says: "zamykasz b1") } i { -fact(id: 3, says: "możesz wymusić wygraną") }. Po dalszym marszu na i9 { -fact(id: 4, says: "wygraną mogłyby wymusić niebieskie") }.
lesson-long-staircase-5-nudge = Przejmij i zamknij u stóp schodków.
lesson-long-staircase-6-teach = Róg mogą zastąpić inne pionki. Twoje nowe schodki dochodzą do krawędzi blisko podświetlonego pionka. Czy twój krok otworzy tam jakiś pąk?
lesson-long-staircase-6-praise = Teraz { -fact(id: 1, says: "możesz wymusić wygraną") }. Jeśli niebieskie będą się dalej wspinać, skończy się to tak: twój krok na d9 { -fact(id: 2, says: "nie otworzył nowego pąka") }, więc { -fact(id: 3, says: "wygrywasz") }.
lesson-long-staircase-6-nudge = Zrób następny krok po przekątnej od h5 do d9.

## The mirror

lesson-mirror-title = Lustro
lesson-mirror-summary = Gdy korzeń stoi na głównej przekątnej, bliźniacze gałęzie mają różnych właścicieli. Kopiowanie służy więc niebieskim.
lesson-mirror-1-teach = Wyobraź sobie lustro wzdłuż podświetlonej przekątnej. Każde pole po jednej stronie ma bliźniaka po drugiej. Jak dotąd na każdy ruch odpowiadasz na jego bliźniaku.
lesson-mirror-1-praise = Łatwe, ale spójrz: { -fact(id: 1, says: "korzeń należy do niebieskich") }. Bliźniacze gałęzie mają różnych właścicieli, a czerwone potrzebują obu, więc { -fact(id: 2, says: "kopiowanie do końca przegrywa") }.
lesson-mirror-1-nudge = Idź z d7 prosto do lustra, a potem drugie tyle.
lesson-mirror-2-teach = Grając czerwonymi, musisz w porę przestać kopiować. Poszukaj ruchu, którego niebieskie nie powtórzą. Pąk na linii lustra nie ma bliźniaka.
lesson-mirror-2-praise = { -fact(id: 1, says: "Nie otwierasz nowego pąka") } i { -fact(id: 2, says: "wygrywasz") }. Po skopiowaniu jeszcze jednego ruchu, na i8, { -fact(id: 3, says: "wygraną mogłyby wymusić niebieskie") }.
lesson-mirror-2-nudge = Na linii lustra są dwa pąki. Jeden z nich to zaułek.
lesson-mirror-3-teach = Teraz grasz niebieskimi, a czerwone właśnie przestały cię kopiować. Odwróć role: niech wszystkie pąki znów mają bliźniaki, a ruch przypadnie czerwonym.
lesson-mirror-3-praise = To { -fact(id: 1, says: "był ruch wyczekujący") }. Teraz czerwone muszą grać pierwsze. Wystarczy ci jedna z dwóch bliźniaczych gałęzi, więc { -fact(id: 2, says: "kopiując, możesz wymusić wygraną") }.
lesson-mirror-3-nudge = Na linii lustra leży tylko jeden pąk.
lesson-mirror-4-teach = Kto w lustrzanej pozycji gra pierwszy, ten daje się kopiować. Znajdź zapasowy ruch, który odda kolejkę czerwonym. Może otworzyć nowe pąki, byle były bliźniakami.
lesson-mirror-4-praise = { -fact(id: 1, says: "Otwierasz e6 i f5") }, a to bliźniaki, tak jak a8 i h1. Cokolwiek wybiorą czerwone, { -fact(id: 2, says: "kopiując, możesz wymusić wygraną") }.
lesson-mirror-4-nudge = Zostaw bliźniaki w spokoju i zagraj na linii lustra.
lesson-mirror-5-teach = Wszystkie pąki miały bliźniaki, dopóki czerwone nie zagrały a7. Nie wszczynaj własnej walki. Po prostu przywróć lustro.
lesson-mirror-5-praise = Odpowiadasz na bliźniaku pola a7 i { -fact(id: 1, says: "kopiując, możesz wymusić wygraną") }. Bliźniaki nigdy ze sobą nie sąsiadują, więc ruch czerwonych nie zamknie twojego.
lesson-mirror-5-nudge = Idź z a7 prosto do lustra, a potem drugie tyle.
lesson-mirror-6-teach = Lustro działa na każdej planszy, niezależnie od tego, ile zostało miejsca. Przed ruchem czerwonych wszystkie pąki miały bliźniaki, więc niczego nie musisz liczyć.
lesson-mirror-6-praise = Teraz, { -fact(id: 1, says: "kopiując, możesz wymusić wygraną") }. Oto jedno z możliwych zakończeń: czerwone wybierają każdy ruch, ty zajmujesz jego bliźniaka i { -fact(id: 2, says: "wygrywasz") }.
lesson-mirror-6-nudge = Idź z i3 prosto do lustra, a potem drugie tyle.

## The Puzzles tab

puzzles = Zadania
puzzle-fetching = Pobieranie zadań…
puzzle-not-fetched = Zadania nie dotarły
puzzle-file-missing = Nie udało się ich pobrać. Sprawdź połączenie. Raz pobrane działają też bez internetu.
puzzle-file-damaged = Plik przysłany przez tę stronę jest uszkodzony w wierszu { $line }.
puzzle-your-rating = Twój ranking zadań
puzzle-total = { $solved ->
        [0] Zadania do rozwiązania: { $all }
       *[other] Rozwiązano { $solved } z { $all }
    }
puzzle-next = Kolejne zadanie
puzzle-by-grade = Według trudności
puzzle-by-idea = Według motywu: wybierz i ćwicz
puzzle-count = { $solved } z { $all }
puzzle-grade = { $grade ->
        [1] Wstępne
        [2] Łatwe
        [3] Chytre
        [4] Trudne
       *[5] Piekielne
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Twoje najmocniejsze i najsłabsze motywy
puzzle-idea-rating = Ranking { $rating }
puzzle-idea-scale = Kropka to twój ranking w danym motywie. Kreska to twój ogólny ranking zadań: { $rating }.
puzzle-practise = Ćwicz motyw „{ $idea }”
puzzle-mistakes = Twoje błędy
puzzle-mistakes-none = Nic do powtórki
puzzle-mistakes-due = Do powtórki: { $count }
puzzle-mistakes-next = { $days ->
        [1] Kolejne jutro
       *[other] Kolejne za { $days } dni
    }
puzzle-mistakes-left = { $count ->
        [0] Na dziś to wszystko
       *[other] Jeszcze { $count }
    }
puzzle-mistakes-done = Na dziś nie ma powtórek. Błąd wraca po dniu lub później, by sprawdzić, czy nauka nie poszła w las.
puzzle-mistakes-empty = Tu będą wracać wygrane przeoczone w partiach i zadania, które ci nie wyszły.
puzzle-comes-back = { $days ->
        [1] To zadanie wróci jutro.
       *[other] To zadanie wróci za { $days } dni.
    }
puzzle-learned = To już umiesz, więc zadanie nie wróci.

## The three-minute run

puzzle-run = Sprint: 3 minuty
puzzle-run-best = { $best ->
        [0] Wyścig z czasem
       *[other] Rekord: { $best }
    }
puzzle-run-rules = W każdym zadaniu znajdź tylko wygrywający ruch. Trzy pomyłki kończą sprint. Zegar rusza z twoim pierwszym ruchem.
puzzle-run-score = Wynik: { $score }
puzzle-run-strikes = Pomyłki: { $strikes } z { $most }
puzzle-run-right = Dobrze!
puzzle-run-answer = Wygrywał tu ruch { $square }.
puzzle-run-over = { $time ->
        [yes] Koniec czasu. Twój wynik: { $score }
       *[no] Trzy pomyłki. Twój wynik: { $score }
    }
puzzle-run-record = To twój nowy rekord!
puzzle-run-to-beat = { $best ->
        [0] Pierwsze zadania są najłatwiejsze, więc dobrze im się przyjrzyj.
       *[other] Twój rekord to { $best }.
    }
puzzle-run-again = Jeszcze raz
puzzle-run-ended = Koniec sprintu. Twój wynik: { $score }
puzzle-run-end = Zakończ
puzzle-run-leave-question = Zakończyć sprint?
puzzle-run-leave-warning = Dotychczasowy wynik zostanie zaliczony.

## The daily puzzle

puzzle-daily = Zadanie dnia
puzzle-daily-solved = Dziś rozwiązane
puzzle-daily-shown = Jutro będzie nowe
puzzle-streak = { $days ->
        [one] Seria: { $days } dzień
       *[other] Seria: { $days } dni
    }
puzzle-share = Udostępnij
puzzle-shared = { $slips ->
        [0] Zadanie dnia QBF, { $date }: rozwiązane bez pomyłki.
        [one] Zadanie dnia QBF, { $date }: rozwiązane po jednej pomyłce.
       *[other] Zadanie dnia QBF, { $date }: rozwiązane po { $slips } pomyłkach.
    } Dni z rzędu: { $days }.
puzzle-calendar = Kalendarz
puzzle-streak-now = { $days ->
        [0] Rozwiązuj zadania codziennie, by mieć serię.
        [one] Twoja seria trwa { $days } dzień.
       *[other] Twoja seria trwa { $days } dni.
    }
puzzle-month-earlier = Poprzedni miesiąc
puzzle-month-later = Następny miesiąc
puzzle-month-solved = Rozwiązane w terminie: { $solved }. Rozwiązane później: { $late }.
puzzle-play-day = Zadanie z { $date }
puzzle-day-solved = Rozwiązane
puzzle-day-late = Rozwiązane później
puzzle-day-shown = Pokazano rozwiązanie
puzzle-date = { $month ->
        [1] { $day } stycznia
        [2] { $day } lutego
        [3] { $day } marca
        [4] { $day } kwietnia
        [5] { $day } maja
        [6] { $day } czerwca
        [7] { $day } lipca
        [8] { $day } sierpnia
        [9] { $day } września
        [10] { $day } października
        [11] { $day } listopada
       *[other] { $day } grudnia
    }
puzzle-month = { $month ->
        [1] Styczeń { $year }
        [2] Luty { $year }
        [3] Marzec { $year }
        [4] Kwiecień { $year }
        [5] Maj { $year }
        [6] Czerwiec { $year }
        [7] Lipiec { $year }
        [8] Sierpień { $year }
        [9] Wrzesień { $year }
        [10] Październik { $year }
        [11] Listopad { $year }
       *[other] Grudzień { $year }
    }
puzzle-weekday = { $day ->
        [0] Pn
        [1] Wt
        [2] Śr
        [3] Cz
        [4] Pt
        [5] So
       *[other] Nd
    }

## A puzzle

puzzle = Zadanie
puzzle-task = { $colour } zaczynają i wygrywają
puzzle-task-detail = Znajdź jedyny wygrywający ruch.
puzzle-task-again = Tu zdarzył ci się błąd. Znajdź ruch, który wygrywa.
puzzle-task-late = To zadanie z { $date }, więc nie liczy się do serii.
puzzle-task-hold = { $colour } zaczynają i się bronią
puzzle-task-hold-detail = { $opponent } powinny wygrać, ale utrudnij im to. Znajdź jedyną obronę, która wytrzyma najdłużej.
puzzle-task-choose = Bierzesz czerwone czy niebieskie?
puzzle-task-choose-detail = Czerwone postawiły korzeń. Wybierz stronę, która wygrywa przy najlepszej grze.
puzzle-task-judge = Ruch { FORM($colour, "genitive") }. Kto wygrywa?
puzzle-task-judge-detail = Pole korzenia mówi, kto wygrywał. Czy ostatni ruch to zaprzepaścił?
puzzle-task-count = Schodki czerwonych muszą skończyć się w rogu, więc korzeń musi stać na głównej przekątnej: równie daleko od dwóch najbliższych krawędzi.
puzzle-side-wins = { $side }
puzzle-switch = Weź czerwone
puzzle-stay = Graj niebieskimi
puzzle-no-move = Tu nie szukasz ruchu. Wybierz stronę przyciskiem.
puzzle-hollow-buds = Na pustym w środku pąku też możesz zagrać. Nie przejmiesz tak korzenia, ale zamkniesz sąsiednie pąki.
puzzle-crosses = Krzyżyk oznacza zamykany pąk.
puzzle-keep-going = Dobrze. Graj dalej
puzzle-answered = { $opponent } odpowiedziały { $reply }. Nadal możesz wymusić wygraną.
puzzle-replied = { $opponent } odpowiedziały { $reply }.
puzzle-copy = Każdy pąk miał bliźniaka po drugiej stronie przerywanej linii, więc kopiowanie wygrywa.
puzzle-still-there = Nadal możesz wymusić wygraną.
puzzle-looking = Szukam rozwiązania…
puzzle-thinking = { $opponent } myślą…
puzzle-loses = Ten ruch przegrywa
puzzle-loses-sooner = Ten ruch przegrywa szybciej
puzzle-wins-next-turn = Teraz { FORM($opponent, "nominative") } wygrają najpóźniej w następnej kolejce, cokolwiek zrobisz.
puzzle-wrong-side = Ta strona przegrywa
puzzle-ended = Ten ruch zakończył partię, a korzeń należy do { FORM($opponent, "genitive") }.
puzzle-solved = Rozwiązane!
puzzle-solved-daily = { $days ->
        [one] Rozwiązane! Zaczynasz serię
       *[other] Rozwiązane! To już { $days } dni z rzędu
    }
puzzle-solved-late = Rozwiązane! To było zadanie z { $date }
puzzle-solved-shown = Ukończone po pokazaniu rozwiązania
puzzle-held = Każdy inny ruch przegrywa w ciągu dwóch kolejek.
puzzle-mirrored = Potem każdy pąk miał bliźniaka, więc niebieskie mogły wygrać samym kopiowaniem.
puzzle-climbed = To był krok po schodkach.
puzzle-show-why = Dlaczego?
puzzle-twins = Wtedy każdy pąk ma bliźniaka z tą samą literą. Niebieskie wygrywają, kopiując.
puzzle-stairs-top = To ostatni krok podświetlonych schodków.
puzzle-stairs-won = Jeśli obie strony pójdą dalej po schodkach, wygrasz na { $top }.
puzzle-stairs-lost = Zejdź ze schodków w porę, bo dojście do { $top } przegrywa.
puzzle-stairs-open = Ten krok utrzymuje twoją wygraną, choć schodki kończą się na { $top }, zanim korzeń się utrwali.
puzzle-stairs-lit = Dotychczasowe schodki są podświetlone.
puzzle-can-wait = Korzeń już jest twój, więc możesz czekać.
puzzle-root-on = Na planszy { $size } czerwone mogą wymusić wygraną przy każdym korzeniu na głównej przekątnej, jak { $root }.
puzzle-root-corner = Na planszy { $size } czerwone mogą wymusić wygraną z rogu, takiego jak { $root }, na końcu głównej przekątnej.
puzzle-root-off = Na planszy { $size } niebieskie mogą wymusić wygraną przy każdym korzeniu poza głównymi przekątnymi, jak { $root }.
puzzle-first-move = Można zacząć od { $square }.
puzzle-last-move-kept = Ostatni ruch { FORM($winner, "genitive") } utrzymał tę wygraną.
puzzle-has-winning-move = { $winner } wciąż mają wygrywający ruch.
puzzle-root-thrown = Wygrywały więc { FORM($loser, "nominative") }, ale ruch { $square } to zaprzepaścił.
puzzle-missed-move = Ruch { $square } utrzymałby wygraną
puzzle-rating-brief = Twój ranking: { $rating } ({ $change })
puzzle-rating-same = Twój ranking nadal wynosi { $rating }.
puzzle-left = To zadanie liczy się jako porażka, więc twój ranking wynosi teraz { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Twój ranking rośnie o { $by }, do { $rating }.
       *[no] Twój ranking spada o { $by }, do { $rating }.
    }
puzzle-play-it-out = Dograj
puzzle-best-play = Przy najlepszej grze wygrywają { FORM($winner, "nominative") }
puzzle-playing-out = Komputer gra za obie strony.
puzzle-played-out = Komputer grał za obie strony i wygrały { FORM($winner, "nominative") }.
puzzle-hint = Podpowiedź
puzzle-hint-question = Chcesz podpowiedź?
puzzle-hint-warning = Po rozwiązaniu twój ranking wyniesie wtedy { $hinted } zamiast { $clean }. Porzucenie zadania policzy się jako porażka.
puzzle-hint-cost = Bez podpowiedzi wynosiłby { $clean }.
puzzle-hint-root = Korzeń na przerywanej linii sprzyja czerwonym, każdy inny niebieskim.
puzzle-hint-last-move = Stąd wiesz, kto wygrywał. Teraz sprawdź ostatni ruch.
puzzle-hint-stairs = Prześledź podświetlone schodki. Który pąk to ich następny krok i gdzie się skończą?
puzzle-hint-mirror = Przerywana linia to lustro. Zagraj tak, by każdy pąk miał bliźniaka po drugiej stronie.
puzzle-shortlist = Porównaj { $squares }. Jeden z tych ruchów jest właściwy.
puzzle-answer = Rozwiązanie
puzzle-play-answer = Zagraj ten ruch, by pójść dalej.
puzzle-show-warning = Zadanie nie zostanie zaliczone, ale wróci do ciebie w „Twoich błędach”.
puzzle-show-cost = Twój ranking zmieni się z { $before } na { $after }.
puzzle-show-warning-daily = Dzisiejsze zadanie nie zostanie zaliczone, a to przerwie serię.
puzzle-show-warning-mistake = Ta pozycja wróci jutro.
puzzle-learn-idea = Poznaj motyw
puzzle-lesson = Lekcja
puzzle-review = Przegląd

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = pole leży poza planszą { $size }
illegal-taken = pole jest zajęte
illegal-touches-none = pole nie sąsiaduje z żadnym pionkiem
illegal-touches-several = pole sąsiaduje z więcej niż jednym pionkiem
illegal-switch = zamiana jest dozwolona tylko zaraz po postawieniu korzenia
illegal-game-over = partia już się skończyła

## Why a record cannot be read

unread-too-large = dane mają ponad 1 MB, za dużo jak na zapis partii
unread-not-text = to nie jest plik tekstowy, więc nie może być zapisem partii
unread-no-game = nie znaleziono partii: oczekiwano ruchów, np. „e5 d5”, linku lub danych JSON z Abstract Play
unread-several-games = jest tu więcej niż jedna partia: podawaj je pojedynczo
unread-other-game = to zapis gry „{ $name }”, a nie QBF
unread-bad-size = rozmiar „{ $text }”: plansza musi mieć rozmiar 7, 9, 11 lub 13
unread-notation = nagłówek „Notation: { $name }” jest niezrozumiały: jedyna notacja to „variations and notes”
unread-two-sizes = zapis podaje dwa rozmiary planszy: { $first } i { $second }
unread-other-size = rozmiar planszy w zapisie to { $own }, a zażądano rozmiaru { $asked }
unread-json = nie można odczytać danych JSON: { $detail }
unread-json-stack = nie można odczytać danych JSON: „stack” nie zaczyna się od pustej planszy
unread-json-variant = nie można odczytać danych JSON: nieznana odmiana gry „{ $name }”
unread-json-switch = nie można odczytać danych JSON: z „{ $text }” nie wynika, czy gracze zamienili kolory
unread-json-unknown = te dane JSON są niezrozumiałe: nie zawierają „moves” i nie są stanem partii z Abstract Play
unread-archive = { $games ->
        [few] jest tu więcej niż jedna partia: archiwum zawiera { $games } partie QBF, więc podawaj je pojedynczo
       *[other] jest tu więcej niż jedna partia: archiwum zawiera { $games } partii QBF, więc podawaj je pojedynczo
    }
unread-archive-too-large = { $games ->
        [few] archiwum zawiera { $games } partie QBF, a odczytać można najwyżej { $limit }
       *[other] archiwum zawiera { $games } partii QBF, a odczytać można najwyżej { $limit }
    }
unread-archive-of-others = { $games ->
        [one] jedyna partia w tym archiwum nie jest partią QBF
       *[other] żadna z { $games } partii w tym archiwum nie jest partią QBF
    }
unread-unpaired = w wariantach i notatkach jest znak „{ $mark }” bez pary
unread-move = ruch nr { $number } w kolejności gry, „{ $text }”: { $cause }
unread-move-of-variation = ruch nr { $number } w wariancie, „{ $text }”: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = to nie ruch (ruch to pole, np. e5, albo swap, albo resign)
bad-move-interruption = to nie ruch, choć dalej są kolejne ruchy
bad-move-off-assumed-board = pole leży poza planszą 9×9 (nie podano rozmiaru, więc przyjęto 9)
bad-move-stray-number = to ani ruch, ani numer następnego ruchu
bad-move-misnumbered = ma numer { $number }, więc wcześniej jest o ruch za mało lub za dużo
bad-move-resigns-out-of-turn = poddać się może tylko strona na ruchu, czyli { FORM($colour, "nominative") }
bad-move-timeout-out-of-turn = przegrać na czas może tylko strona na ruchu, czyli { FORM($colour, "nominative") }
bad-move-timeout-in-variation = na czas można przegrać tylko samą partię

## The limits of variations

variations-unknown-position = tej pozycji nie ma w wariantach
variations-too-many-moves = liczba ruchów w wariantach nie może przekraczać { $limit }
variations-note-too-long = liczba znaków nie może przekraczać { $limit } w jednej notatce ani { $total } we wszystkich razem

## What the reader assumed or left out

reading-size-assumed = nie podano rozmiaru planszy, więc przyjęto 9×9
reading-size-guessed = liczbę { $side } przed pierwszym ruchem uznano za rozmiar planszy
reading-skipped = { $lines ->
        [one] tekstu „{ $text }” nie odczytano jako ruchów
       *[other] { $lines } wierszy, np. „{ $text }”, nie odczytano jako ruchów
    }
reading-labelled = to, co następuje po „{ $label }”, odczytano jako ruchy
reading-link-cut-short = link kończy się na „…”, więc może brakować ostatnich ruchów
reading-stopped = partię przerwano ({ $why }), więc pozostaje w takim stanie, w jakim była
reading-resigned-out-of-turn = { FORM($loser, "nominative") } poddały się przy ruchu { FORM($mover, "genitive") }, więc partia pozostaje w takim stanie, w jakim była
reading-result-differs = według zapisu wygrywają { FORM($winner, "nominative") }, ale nie wynika to z ruchów
reading-exploration-left-out = odczytano tylko główny wariant, bez pozostałych wariantów z Playground
reading-games-left-out = { $games ->
        [one] pominięto jedną partię z archiwum: { $cause }
        [few] pominięto { $games } partie z archiwum. W pierwszej z nich: { $cause }
       *[other] pominięto { $games } partii z archiwum. W pierwszej z nich: { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = Skopiowano do schowka.
clipboard-empty = Najpierw coś skopiuj. W schowku nie ma tekstu.
file-saved = Zapisano jako { $file }.
file-not-saved = Nie udało się zapisać pliku: { $cause }.
file-nothing-saved = Niczego nie zapisano.
file-not-opened = Nie udało się otworzyć pliku { $file }: { $cause }.
file-no-chooser = Wklej tekst z pliku. W tym systemie nie ma okna wyboru plików.

## Why nothing can be saved

storage-denied = Ta przeglądarka nie pozwala tu zapisywać danych.
storage-full = Pamięć jest pełna lub zablokowana.
store-no-folder = Uruchom QBF z opcją --data-dir. Nie znaleziono katalogu domowego do zapisywania danych.
store-in-use = QBF już działa. Zamknij drugie okno gry, aby to okno mogło zapisywać dane.
store-not-copied = Nie udało się odczytać pliku { $file }, bo nie powiodło się jego kopiowanie: { $cause }.
store-damaged = Plik { $file } jest uszkodzony.
store-not-open = Nie udało się otworzyć zapisanych danych.
store-not-written = Nie udało się zapisać danych. Dysk może być pełny.
store-read-only = Nie można zapisywać w { $folder }: { $cause }.
store-part-newer = { $part ->
        [games] Twoje partie zapisano w nowszej wersji QBF, więc pozostają nietknięte.
        [analyses] Twoje analizy zapisano w nowszej wersji QBF, więc pozostają nietknięte.
        [settings] Twoje ustawienia zapisano w nowszej wersji QBF, więc pozostają nietknięte.
       *[other] Część twoich postępów zapisano w nowszej wersji QBF, więc pozostaje nietknięta.
    }
store-part-damaged = { $part ->
        [games] Dane twoich partii są uszkodzone, więc QBF ich nie zmienia.
        [analyses] Dane twoich analiz są uszkodzone, więc QBF ich nie zmienia.
        [settings] Dane twoich ustawień są uszkodzone, więc QBF ich nie zmienia.
       *[other] Część twoich zapisanych postępów jest uszkodzona, więc QBF jej nie zmienia.
    }
store-set-aside = Uszkodzone dane zachowano jako { $place }.
store-not-set-aside = Nie udało się odłożyć uszkodzonych danych na bok. { $reason }

## Closing a text box that has something new in it

draft-title = Zapisać ten tekst?
draft-discard = Odrzuć
draft-resume = Pisz dalej

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = brak ekranu, na którym można otworzyć okno (qbf-engine go nie potrzebuje)
start-bad-display = nie udało się połączyć z ekranem. Czy serwer wyświetlania działa, a jego biblioteki są zainstalowane? [{ $cause }]
start-no-graphics = nie znaleziono obsługiwanej grafiki. QBF wymaga obsługi { $system ->
        [windows] DirectX 12 lub Vulkan
        [macos] Metal
       *[other] Vulkan lub OpenGL 3.3
    }. Zaktualizuj sterownik karty graficznej albo graj w przeglądarce.
start-failed = Nie można uruchomić QBF: { $fault }

## Languages

language = Język
language-model-made = Tłumaczenia z angielskiego przygotował model AI, więc mogą zawierać błędy.
language-coming = Pobieranie języka: { $language }…
language-not-fetched = Nie udało się pobrać języka: { $language }. Sprawdź połączenie i wybierz go ponownie.
language-unknown = QBF nie ma języka wskazanego w tym linku.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, gra Marka Steere’a
page-description = Wyhoduj drzewo. Przejmij korzeń. Gra planszowa bez losowości i bez remisów, z komputerem lub znajomym.
page-preview = Partia QBF, z której wyrosło kwitnące drzewo
page-picture = Na planszy rośnie drzewo z czerwonych i niebieskich pionków
page-pitch = Wyhoduj drzewo. Przejmij korzeń.
page-credit = Gra Marka Steere’a
page-loading = Wczytywanie gry
page-rule = Zagraj przy pionku rywala, aby go przejąć. Przejęcia biegną ku korzeniowi, a wygrywasz, jeśli na koniec jest on twój.
page-canvas = Plansza QBF. Poruszaj się strzałkami, stawiaj pionki klawiszem Enter, a do przycisków przechodź klawiszem Tab. Znak zapytania wyświetla listę klawiszy.
page-moves = Ruchy
page-invitation = Zaproszenie
page-away = Klawiatura nie steruje teraz grą. Wróć klawiszem Tab albo kliknij grę.
page-no-script = Włącz JavaScript i odśwież stronę. QBF go potrzebuje.
page-open-title = Otwórz partię lub kopię zapasową
page-record = Zapis
page-paste-here = Wklej tu zaproszenie, zapis, link lub JSON z Abstract Play.
page-text-to-share = Tekst do udostępnienia
page-reload = Odśwież
page-open = Otwórz
page-choose-file = Wybierz plik
page-share = Udostępnij
page-copy = Kopiuj
page-send = Wyślij…
page-done = Gotowe
page-save = Zapisz
page-cancel = Anuluj
page-too-old = Zaktualizuj przeglądarkę i sprawdź, czy WebGL2 i WebAssembly są włączone. Safari musi być w wersji 16.4 lub nowszej.
page-no-graphics = Włącz akcelerację grafiki albo użyj innej przeglądarki. QBF wymaga WebGL2.
page-not-downloaded = Nie udało się pobrać gry. Sprawdź połączenie i odśwież stronę.
page-not-started = Nie udało się pobrać lub uruchomić gry ({ $cause }). Sprawdź połączenie i odśwież stronę.
page-crashed = W grze coś poszło nie tak. Odśwież stronę, aby grać dalej.
page-graphics-lost-again = Zamknij kilka innych kart i odśwież stronę, aby grać dalej. Przeglądarka ciągle odbiera grze dostęp do grafiki.
page-graphics-lost-offline = Przeglądarka odebrała grze dostęp do grafiki. Gra ruszy dalej, gdy wróci połączenie z internetem.
page-copied = Skopiowano do schowka.
page-copy-by-hand = Zaznacz tekst i skopiuj go ręcznie.
page-press-copy = Naciśnij „Kopiuj” albo zaznacz tekst i skopiuj go ręcznie.
page-share-text = Skopiuj to i prześlij dalej.
page-share-record = Wyślij ten zapis znajomemu. Otworzy go, wybierając „Zapis”, a potem „Wklej”.
page-share-link = Odsyłajcie sobie ze znajomym ten link, aby grać. Jest w nim cała partia.
page-downloaded = Poszukaj pliku { $file } w pobranych.
page-file-not-opened = Nie udało się otworzyć tego pliku.
page-call = ● { $news } – QBF
page-no-notifications = Zamiast tego usłyszysz dźwięk. Ta przeglądarka nie pozwala tu na powiadomienia.
