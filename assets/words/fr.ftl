### Tout ce que dit QBF, en français.
### This translation is model-made.
###
### On vouvoie, sans présumer du genre de la personne. Rouge et Bleu sont des noms propres, sans article.
### Un seul verbe pour gagner un pion : prendre. À qui il appartient se dit avec « à » : « la racine est à Bleu ».
### L’espace insécable U+00A0 précède la ponctuation double et borde l’intérieur des guillemets.
###
### Glossaire
### root = racine
### checker = pion
### board = plateau
### square = case
### bud = bourgeon
### branch = branche
### tip = pointe
### parent = parent
### child = enfant
### grow from = prolonger
### claim = prendre, une prise
### claim back = reprendre
### close = fermer
### fill = occuper
### open = ouvrir, ouvert
### settled = définitif (comme à Othello)
### settle = rendre définitif
### lit = éclairé
### guard = protéger
### dead end = impasse
### staircase = escalier
### step = marche
### waiting move = coup d’attente
### poisoned = empoisonné
### long diagonal = grande diagonale
### twin = jumeau, case jumelle
### switch = échanger, l’échange (des couleurs)
### force a win = forcer le gain
### undo, move back = retirer un coup
### hint = indice
### resign = abandonner
### call off = renoncer à une partie, qui est alors annulée
### clock = pendule
### seat = place
### dealt = tiré au sort
### even match = Alter ego
### rating = classement
### grove = bosquet
### record = notation
### backup = sauvegarde
### save = enregistrer
### review = bilan
### analysis = analyse
### turning point = tournant
### puzzle = problème
### idea = motif
### run = sprint
### streak = série
### relay = relais
### the other player = votre adversaire
### host = hôte
### challenge = défi
### stranger = personne inconnue
### slow game = partie en différé
### queued move = coup programmé
### claim the win = réclamer la victoire
### lobby = salon

language-name = Français

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } et { $second }
option-of = { $caption } : { $option }
facts = { $first } · { $second }

## The game's own words

-red = Rouge
-blue = Bleu
-seedling = Plantule
-sprout = Pousse
-sapling = Arbuste
-birch = Bouleau
-maple = Érable
-oak = Chêne
-sequoia = Séquoia
-master = Maître
-even = Alter ego
colour-red = { -red }
    .adjective = rouge
colour-blue = { -blue }
    .adjective = bleu
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
move-switch = échange
move-resign = abandon

## Settings

theme-felt = Feutre
theme-night = Nuit
theme-paper = Papier
toggle-show-owners = Voir les propriétaires
toggle-confirm-moves = Confirmer les coups
toggle-sound = Son
toggle-colour-blind = Formes pour daltoniens
toggle-reduced-motion = Animations réduites
toggle-coach = Coach : signaler un coup perdant
toggle-show-settled = Voir les branches définitives
toggle-mark-root-takers = Étoile sur les prises de la racine
toggle-show-closing = Barrer ce qu’un coup ferme
pace-slow = Lent
pace-steady = Modéré
pace-fast = Rapide
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = Plus
close = Fermer
cancel = Annuler
save = Enregistrer
back = Retour
home = Accueil

## Keys

key-enter = Entrée
key-escape = Échap
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Ctrl+{ $letter }
    }

## Home

home-tab = Jouer
home-pitch = Faites pousser l’arbre. Prenez sa racine. Un jeu de Mark Steere.
home-next-theme = Passer au thème { $theme }
home-play = Affronter { $opponent }
home-continue = Continuer contre { $opponent }
home-challenge = Défier { $opponent }
home-set-up = Choisir le plateau, l’ouverture et qui commence
home-character = { $level ->
        [1] En est à ses débuts. Aime prolonger votre dernier pion.
        [2] Fonce. Adore prendre la racine et ne réfléchit qu’à la fin.
        [3] Tranquille. S’étale et aime ouvrir des bourgeons.
        [4] A la bougeotte. File vers le bord et se réveille à mi-partie.
        [5] A l’esprit vif. Aime fermer les bourgeons et anticipe tôt.
        [6] Solide. Joue près de la racine et se trompe rarement.
        [7] Veille au grain. Pèse chaque coup et aime pousser haut.
       *[8] Ne lâche plus rien dès que le gain est en vue.
    }
home-stars = { $won ->
        [one] { $won } étoile sur { $all }
       *[other] { $won } étoiles sur { $all }
    }
home-next-star = Gagnez en { $board }
home-rating-on = { $points } en { $board }
home-all-stars = Les trois étoiles sont à vous
home-lesson = Leçon : { $chapter }
home-lesson-why = { $opponent } enchaîne les victoires. Cette leçon vous aidera.
home-convert = Conclure contre { -master }
home-convert-detail = Partez d’une position gagnante
home-even-detail = Un adversaire qui suit votre classement
home-invite = Inviter un ami
home-invite-detail = Sans créer de compte
home-other-games = Autres parties
home-other-games-detail = Jouer ici, ou regarder
home-last-game = Ouvrir la dernière partie

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = À vous
home-discard = { $solo ->
        [yes] Supprimer la partie contre { $game }
       *[no] Supprimer la partie : { $game }
    }
home-discard-title = Supprimer cette partie ?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] Cette partie est en cours : elle comptera comme une défaite et fera baisser votre classement.
       *[no] Vous ne pourrez pas la récupérer.
    }

## New game

new-game = Nouvelle partie
new-game-start = Commencer
new-game-kind = Mode de jeu
new-game-computer = Ordinateur
new-game-even = { -even }
new-game-even-detail = L’ordinateur joue au niveau de votre classement : vous devriez gagner environ une partie sur deux.
new-game-friend = À deux
new-game-watch = Regarder
new-game-two-people = Deux personnes jouent tour à tour sur cet écran.
new-game-opponent = Adversaire
new-game-first-player = Premier joueur
new-game-second-player = Second joueur
new-game-first-move = Qui commence
new-game-you-start = Vous
new-game-opponent-starts = { $opponent }
new-game-board = Plateau
new-game-opening = Ouverture
new-game-empty = Plateau vide
new-game-dealt = Au sort
new-game-dealt-detail = Les premiers coups sont joués pour vous, et il est difficile de dire qui mène. La revanche garde la même ouverture, camps inversés.
new-game-convert = Gain à trouver
new-game-convert-detail = Votre gain est prouvé, et { -master } défend. Chaque position est plus dure que la précédente, et aucune ne compte pour le classement. { $count ->
        [0] Vous n’en avez encore réussi aucune sur ce plateau.
       *[other] Vous en avez réussi { $count } sur ce plateau.
    }
new-game-clock = Pendule, en minutes + secondes par coup
new-game-no-clock = Aucune
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Votre classement
rating-none = Terminez une partie contre l’ordinateur, sans aide, pour obtenir un classement.
rating-recent = { $change } en { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
rating-graph = Courbe de votre classement, de { $first } à { $now }
rating-provisional = { $count ->
        [one] Première estimation, sur { $count } partie.
       *[other] Première estimation, sur { $count } parties.
    }
rating-settled = Sur { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }. Votre record : { $best }.

## Record

record = Notation
record-dialog-share = Partager
record-dialog-copy = Copier
record-dialog-save = Enregistrer un fichier
record-dialog-picture = Enregistrer l’image
record-dialog-paste = Coller
record-dialog-open = Ouvrir un fichier
record-dialog-copy-key = Copier la notation
record-dialog-paste-key = Coller une notation
record-dialog-empty = Collez ou ouvrez une notation, un lien ou un fichier d’Abstract Play.
record-dialog-pending = Votre coup en { $square } n’y figurera qu’une fois confirmé.

## Opening a record, a link or a backup

opening-refused = Lecture impossible
opening-nothing-changed = Vos parties n’ont pas changé.
opening-online-copy = C’est une copie d’une de vos parties en ligne : les indices y sont désactivés.
opening-choose = { $count ->
        [one] Ce fichier contient une partie
       *[other] Choisissez parmi { $count } parties
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. Cette partie est illisible
opening-archive-empty = Cette archive ne contient aucune partie.
opening-archive-too-large = Cette archive dépasse { $megabytes } Mo : c’est trop pour QBF.
opening-page = Page { $page } sur { $pages }
opening-page-back = Page précédente
opening-page-on = Page suivante
opening-page-far-back = Reculer de { $count } parties
opening-page-far-on = Avancer de { $count } parties

## Settings

settings = Réglages
settings-theme = Thème
settings-master-time = Temps de réflexion de { -master }
settings-pace = Rythme entre deux ordinateurs
settings-online = Jeu en ligne
settings-flipped = { $on ->
        [yes] Option « { $setting } » activée.
       *[no] Option « { $setting } » désactivée.
    }

## Backup

backup = Sauvegarde
backup-save = Faire une sauvegarde
backup-load = Charger une sauvegarde
backup-loaded = La sauvegarde est chargée. Ses parties sont sur l’écran d’accueil.
backup-too-large = Cette sauvegarde dépasse { $megabytes } Mo : c’est trop pour QBF.
backup-damaged = Cette sauvegarde est endommagée ou incomplète.
backup-newer = Cette sauvegarde vient d’une version plus récente de QBF.
backup-part-unknown = Cette sauvegarde est en partie endommagée, ou vient d’une version plus récente de QBF.
backup-no-room-title = Pas assez de place
backup-no-room = Cette sauvegarde demande environ { $needed } ko, et il reste { $free } ko dans ce navigateur. Supprimez des parties ou des analyses, ou chargez-la dans l’application de bureau.
backup-deleted-title = Avant de charger la sauvegarde
backup-deleted = { $count ->
        [one] Une partie ou une analyse a été supprimée sur l’un des deux appareils. La voulez-vous ici ?
       *[other] { $count } parties ou analyses ont été supprimées sur l’un des deux appareils. Les voulez-vous ici ?
    }
backup-keep-deleted = { $count ->
        [one] La garder
       *[other] Les garder
    }
backup-leave-deleted = { $count ->
        [one] La supprimer
       *[other] Les supprimer
    }
backup-what = Enregistrez vos parties, votre progression et vos réglages dans un seul fichier, à charger sur n’importe quel appareil.
backup-adds = Le chargement complète ce qui est déjà là. Si une partie a été supprimée sur l’un des appareils, vous choisissez de la récupérer ou non.
backup-is-private = Gardez ce fichier pour vous : quiconque le détient peut jouer vos parties en ligne.
backup-forgets-on-closing = Faites une sauvegarde avant de partir. À sa fermeture, ce navigateur efface ce que QBF enregistre.
backup-forgets-after-a-week = Faites une sauvegarde de temps en temps. Après sept jours sans visite, ce navigateur efface ce que QBF enregistre.

## When saving fails

saving-stopped = Rien n’est enregistré.
saving-strip = Non enregistré. Voir pourquoi
saving-strip-forgets = Ce navigateur oublie vos parties
saving-strip-may-forget = Ce navigateur peut oublier vos parties
saving-nearly-full = Stockage presque plein
saving-advice-nearly-full = Tout est encore enregistré, mais il reste peu de place dans ce navigateur. Faites une sauvegarde, puis supprimez des parties de votre bosquet ou des analyses. Vos résultats compteront toujours.
saving-title = Enregistrement interrompu
saving-title-again = Enregistrement rétabli
saving-all-saved = Tout est enregistré.
saving-set-aside = Mettre de côté
saving-advice-damage = Mettez de côté les données endommagées pour que l’enregistrement reprenne. Elles sont conservées sous un autre nom, et tout ce qui a pu être lu reste dans le jeu.
saving-advice-retry = Vous pouvez continuer à jouer. QBF réessaie, et enregistrera tout dès que possible.
saving-advice-backup = Vous pouvez continuer à jouer. Pour garder vos parties et votre progression, faites une sauvegarde avant de partir.

## Rules

rules = Règles
rules-title = Comment jouer
rules-goal-heading = Le but
rules-goal = Avec votre adversaire, vous faites pousser un même arbre de pions. Si sa racine est à vous à la fin de la partie, vous gagnez. Il n’y a pas de partie nulle.
rules-growing-heading = Faire pousser l’arbre
rules-growing =
    { -red } commence en posant la racine, une pile de deux pions, sur n’importe quelle case. Ensuite, à tour de rôle, posez un pion de votre couleur sur un bourgeon. Il est interdit de passer.

    Un bourgeon est une case vide qui a exactement un pion, de l’une ou l’autre couleur, juste au-dessus, au-dessous ou à côté d’elle. Votre nouveau pion prolonge celui-là.
rules-claiming-heading = La prise
rules-claiming =
    Prolongez un pion adverse pour le prendre. La prise peut se propager vers la racine, et le disque au centre de chaque anneau noir montre à qui est le pion.

    Partez des pointes pour aller vers la racine. Un pion rouge est à { -red }, sauf si au moins un des pions qui le prolongent est à { -blue } : il est alors à { -blue }. Pour un pion bleu, c’est l’inverse. Pour reprendre un pion de votre couleur, il vous faut donc tous ceux qui le prolongent.
rules-switch-heading = L’échange
rules-switch = Au lieu de poser son premier pion, { -blue } peut échanger les couleurs et devenir { -red }. La personne qui a posé la racine devient { -blue }, et c’est à elle de jouer. Choisissez donc une racine difficile à juger plutôt qu’une racine forte.
rules-settled-heading = Les pions définitifs
rules-settled =
    Un pion définitif ne peut plus jamais être pris. Un pion devient définitif quand aucun bourgeon ne le touche et que tous les pions qui le prolongent sont définitifs.

    Un pion rouge devient aussi définitif dès qu’un pion qui le prolonge est définitivement à { -blue }, et un pion bleu dès que l’un d’eux est définitivement à { -red }.
rules-end-heading = La fin
rules-end = La partie s’arrête quand il ne reste aucun bourgeon, ou plus tôt, dès que la racine est définitive.
rules-credit = QBF est un jeu de Mark Steere. Un lien vers sa règle officielle figure dans « À propos ».

## Keys

keys = Touches
keys-row = { $keys } : { $action }
keys-moving =
    Utilisez les flèches pour vous déplacer sur le plateau, et Tab pour passer d’un bouton à l’autre. Entrée pose un pion ou active un bouton, et Échap annule. { $apple ->
        [yes] Ctrl+Cmd+F passe en plein écran.
       *[no] F11 passe en plein écran.
    }

## About

about = À propos
about-title = À propos de QBF
about-designer = Mark Steere a créé QBF (Quantified Boolean Formula, « formule booléenne quantifiée ») en novembre 2026, en collaboration avec Claude, un modèle d’IA conçu par Anthropic. Tout le monde peut le programmer, à condition d’en garder le nom et les règles et d’en citer l’auteur.
about-name = Lisez ET pour un pion rouge et OU pour un pion bleu : l’arbre devient une formule booléenne, vraie quand la racine est à { -red }.
about-edition = Cette édition, en version { $version }, est l’œuvre des contributeurs de QBF, sous licence MIT. Son code, les images et les sons que ce code produit ont été créés avec une IA générative. Elle repose sur Bevy et egui.
about-fonts = Les polices sont Inter, Fraunces et Literata, par les auteurs de ces projets, et Noto Sans CJK, par Adobe, toutes sous SIL Open Font License. Les icônes sont celles de Lucide, par les Lucide Contributors, sous licence ISC.
about-site = Les jeux de Mark Steere : marksteeregames.com
about-rule-sheet = Sa règle du jeu (PDF)

## The board

confirm-move = Confirmer { $square }
board-branches = { $count ->
        [one] La branche de la racine
       *[other] Les branches de la racine
    }
board-branch = { $settled ->
        [yes] La branche en { $square } est définitivement à { $owner }
       *[no] La branche en { $square } est à { $owner }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] La racine est à { $owner }, qui l’a prise grâce à son enfant { $child }.
       *[no] { $square } est à { $owner }, qui l’a pris grâce à son enfant { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] La racine est à { $owner }, car son seul enfant, { $children }, l’est aussi.
           *[other] La racine est à { $owner }, car tous ses enfants, { $children }, le sont aussi.
        }
       *[no] { $count ->
            [1] { $square } est à { $owner }, car son seul enfant, { $children }, l’est aussi.
           *[other] { $square } est à { $owner }, car tous ses enfants, { $children }, le sont aussi.
        }
    }
board-childless = { $root ->
        [yes] La racine est à { $owner }, car rien ne la prolonge.
       *[no] { $square } est à { $owner }, car rien ne le prolonge.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Plateau
board-square-owned = pion { FORM($colour, "adjective") }, actuellement à { $owner }
board-square-checker = pion { FORM($colour, "adjective") }
board-square-open = ouverte
board-square-empty = vide
board-square-lit = { $contents }, case éclairée

## The board from the keyboard

board-cursor-show = Aller au plateau
board-cursor-left = Aller à gauche sur le plateau
board-cursor-right = Aller à droite sur le plateau
board-cursor-up = Monter sur le plateau
board-cursor-down = Descendre sur le plateau
board-choose = Choisir { $square }
board-back-out = Quitter le plateau

## The tree view

tree-view = Vue en arbre
tree-view-close = Fermer la vue en arbre
tree-view-legend = Le rouge est ET, le bleu est OU. V (vrai) est à Rouge, F (faux) est à Bleu.
tree-view-no-root = Posez la racine pour commencer l’arbre.
tree-view-no-owners = Activez « Voir les propriétaires » pour afficher l’arbre.
tree-view-and = ET
tree-view-or = OU
tree-view-true = vrai
tree-view-false = faux
tree-view-gate = { $square } : { $operator }, actuellement à { $owner }

## A game's tree

finale-show-position = Voir la position
finale-show-tree = Voir l’arbre de la partie

## The grove

grove-tab = Vous
grove-title = Votre bosquet
grove-motto = Chaque partie terminée y plante son arbre.
grove-empty = Votre premier arbre poussera ici
grove-empty-detail = Terminez une partie pour le planter. Toutes vos parties terminées sont conservées.
grove-play = Affronter { $opponent }
grove-count = { $count ->
        [one] Une partie, et l’arbre qu’elle a fait pousser.
       *[other] { $count } parties, et les arbres qu’elles ont fait pousser.
    }
grove-count-of = { $count } sur { $all }
grove-newer = Plus récentes
grove-older = Plus anciennes
grove-won = Victoire
grove-lost = Défaite
grove-day = { $days ->
        [0] aujourd’hui
        [1] hier
       *[other] il y a { $days } jours
    }
grove-counts = comptée
grove-helped = avec aide
grove-earlier = ancienne
grove-repeated = copie, comptée une fois
grove-online = en ligne
grove-number = partie { $number }
grove-record = Vos résultats sur le parcours
grove-tally = { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
grove-no-score = Aucun résultat
grove-next = À suivre
grove-what-counts = Une partie compte si vous la jouez sans indice, sans retirer de coup, sans bilan avant la fin et sans changer de joueur.
grove-earlier-games = { $count ->
        [one] Vos résultats incluent aussi une partie plus ancienne.
       *[other] Vos résultats incluent aussi { $count } parties plus anciennes.
    }

grove-filter = Filtrer
grove-filter-title = Quelles parties ?
grove-filter-opponent = Adversaire
grove-filter-board = Plateau
grove-filter-result = Résultat
grove-filter-any = Tous
grove-filter-online = En ligne
grove-filter-here = À deux ici
grove-filter-watched = Regardées
grove-filter-show = Afficher
grove-filter-clear = Tout afficher
grove-none-match = Aucune de vos parties ne correspond.
grove-select = Choisir
grove-select-all = Tout cocher
grove-select-none = Tout décocher
grove-select-done = Terminé
grove-selected = { $count ->
        [0] Choisissez les parties à enregistrer ou à supprimer.
        [one] Une partie choisie.
       *[other] { $count } parties choisies.
    }
grove-save = Enregistrer
grove-too-many-to-save = Ces parties dépassent { $megabytes } Mo : c’est trop pour QBF. Enregistrez-en moins à la fois.
grove-delete = Supprimer
grove-delete-title = { $count ->
        [one] Supprimer cette partie ?
       *[other] Supprimer ces { $count } parties ?
    }
grove-delete-text = { $count ->
        [one] Vous perdrez ses coups et son arbre. Son résultat comptera toujours.
       *[other] Vous perdrez leurs coups et leurs arbres. Leurs résultats compteront toujours.
    }
grove-deleted = { $count ->
        [one] La partie est supprimée.
       *[other] { $count } parties sont supprimées.
    }

tree-truth = { $red ->
        [yes] V
       *[no] F
    }

## A game

game-seat-to-move = { $colour }, au trait
game-seat-won = { $colour }, victoire
game-clock = Pendule de { $colour } : { $time }

## A game: what happens next

game-call = { $you ->
        [yes] À vous de jouer
       *[no] À { $colour } de jouer
    }
game-call-newcomer = { $you ->
        [yes] À vous : choisissez un bourgeon
       *[no] À { $colour } : choisissez un bourgeon
    }
game-call-root = { $you ->
        [yes] Posez la racine où vous voulez
       *[no] { $colour }, posez la racine où vous voulez
    }
game-call-switch = Devenir { -red } ou rester { -blue } ?
game-thinking = { $name } réfléchit…
game-paused = En pause, à { $colour } de jouer
game-pending = Jouer en { $square } ?
game-pending-root = Poser la racine en { $square } ?
game-pending-claim = { $owner } prendrait la racine.
game-pending-no-claim = La racine resterait à { $owner }.

## A game: what has happened

game-aim = Vous gagnez si la racine est à vous à la fin.
game-placed-root = { $you ->
        [yes] Vous avez posé la racine en { $square }.
       *[no] { $name } a posé la racine en { $square }.
    }
game-switched = { $you ->
        [yes] Vous avez échangé pour devenir { -red }.
       *[no] { $name } a échangé pour devenir { -red }.
    }
game-is-blue-now = { $you ->
        [yes] Vous êtes maintenant { -blue }.
       *[no] { $name } est maintenant { -blue }.
    }
game-played = { $you ->
        [yes] Vous avez joué { $square }.
       *[no] { $name } a joué { $square }.
    }
game-claimed-root = { $you ->
        [yes] Vous avez joué { $square } et pris la racine.
       *[no] { $name } a joué { $square } et pris la racine.
    }
game-root-through = La racine est à { $owner } grâce à { $branches }.
game-claim-one = { $count ->
        [one] Prenez cette branche, et la racine est à vous.
       *[other] Prenez l’une de ces branches, et la racine est à vous.
    }
game-claim-one-or-grow = { $count ->
        [one] Prenez cette branche, ou lancez-en une nouvelle.
       *[other] Prenez l’une de ces branches, ou lancez-en une nouvelle.
    }
game-claim-all = { $count ->
        [one] Prenez cette branche, et la racine est à vous.
        [2] Prenez les deux, et la racine est à vous.
       *[other] Prenez toutes ces branches, et la racine est à vous.
    }

## A game: tips for a newcomer

game-tip-root = Un arbre de pions va en naître. Vous gagnez si la racine est à vous à la fin.
game-tip-switch = Commencer est un avantage : au lieu de jouer, vous pouvez donc, cette fois seulement, vous approprier cette racine rouge.
game-tip-claim = En { $child }, { $name } a prolongé { $parent } et l’a donc pris : regardez son anneau. Faites de même : prolongez un pion adverse pour le prendre.
game-tip-buds = Un bourgeon est une case verte voisine d’un seul pion. Une prise peut se propager de pion en pion, jusqu’à la racine.
game-tip-bands = Le ruban d’une branche montre à qui elle est. Celles au bord épais décident de la racine : prolongez la pointe de l’une d’elles pour la prendre.
game-tip-closed = Personne ne peut plus jouer en { $square }, car cette case touche plusieurs pions. Essayez de fermer une case utile à votre adversaire.
game-tip-settled = Une branche qu’on ne peut plus prendre est définitive. Pour gagner, il suffit à { -blue } d’une branche définitive de la racine. { -red } a besoin de toutes.
game-first-switch = { $name } veut votre racine
game-first-switch-why = Commencer est un avantage : au lieu de jouer, le second joueur peut donc, cette fois seulement, échanger les couleurs.
game-first-switch-what = { $name } aime votre racine et devient { -red }. Vous êtes maintenant { -blue }, et c’est à vous de jouer. Prolongez la racine pour la prendre.
game-first-switch-answer = Continuer avec { -blue }

## A game: tools

game-switch = Devenir { -red }
game-stay = Rester { -blue }
game-undo = Retirer
game-hint-because = Indice : { $why }
game-redo = Rétablir
game-hint = Indice
game-resign = Abandon
game-review = Bilan
game-pause = Pause
game-resume = Continuer
game-step = Un coup
game-pace = Rythme : { $pace }
game-players = Joueurs
game-change-player = Changer qui joue { $colour }
game-who-plays = Qui joue { $colour }
game-person = Une personne

game-undo-question = Retirer votre coup ?
game-hint-question = Demander un indice ?
game-review-question = Voir le bilan avant la fin ?
game-players-question = Changer de joueur ?
game-stops-counting = Vous pourrez continuer ensuite, mais cette partie ne comptera plus ni pour les étoiles ni pour votre classement.
game-resign-question = Abandonner cette partie ?
game-resign-warning = { $name } gagnera.

## A game: hints and the coach

game-hint-coming = { -master } cherche un indice…
game-hint-switch = Indice : devenez { -red }.
game-hint-stay = Indice : restez { -blue }.
game-hint-root = Indice : jouez { $square }. Ce choix tient compte d’un éventuel échange des couleurs.
game-hint-play = Indice : jouez { $square }.
game-hint-wins = Le gain est prouvé.
game-hint-loses = Vous perdez face à un jeu parfait, mais c’est ce qui résiste le mieux.
game-coach-threw-away = { $switch ->
        [yes] L’échange laisse filer le gain
       *[no] { $square } laisse filer le gain
    }
game-coach-had-a-win = L’ordinateur peut maintenant forcer le gain.
game-coach-refutes = L’ordinateur peut maintenant forcer le gain, en commençant par { $reply }.
game-coach-loses = { $square } perd sur-le-champ
game-coach-other-moves = Un autre coup permet de continuer.
game-coach-cost = Si vous retirez ce coup, la partie ne comptera ni pour les étoiles ni pour votre classement.
game-take-back = Retirer le coup
game-play-on = Continuer

## A game: looking back

game-look-back = Revoir
game-look-at = Revoir { $played }
game-switched-root = { $square }*
game-first-move = Début de la partie
game-previous-move = Coup précédent
game-next-move = Coup suivant
game-latest-move = Retour à la partie
game-looking-back = { $number ->
        [0] Vous revoyez le début
       *[other] Vous revoyez le coup { $number } sur { $total }
    }
game-return-to-move = C’est à vous. Revenez à la partie pour jouer.
game-nothing-changes = Revoir les coups ne change rien à la partie.

## A game: the end

game-resigned = { $you ->
        [yes] Vous avez abandonné.
       *[no] { $name } a abandonné.
    }
game-out-of-time = { $you ->
        [yes] Vous avez perdu au temps.
       *[no] { $name } a perdu au temps.
    }
game-one-settled = { $you ->
        [yes] Votre branche en { $square } est définitive : la racine est à vous pour de bon.
       *[no] La branche de { $colour } en { $square } est définitive : la racine est à { $colour } pour de bon.
    }
game-all-settled = { $you ->
        [yes] Toutes les branches sont définitivement à vous, donc la racine aussi.
       *[no] Toutes les branches sont définitivement à { $colour }, donc la racine aussi.
    }
game-no-buds = { $you ->
        [yes] Il ne reste aucun bourgeon, et la racine est à vous.
       *[no] Il ne reste aucun bourgeon, et la racine est à { $colour }.
    }
game-was-helped = Seule une partie jouée depuis le début, sans aide, compte pour les étoiles et votre classement.
game-new-star = Une nouvelle étoile !
game-last-star = Les trois étoiles !
game-first-rating = Premier classement
game-first-rating-line = Votre premier classement : { $points }
game-tree-tap = Touchez l’arbre pour voir le plateau.
game-rating-change = Classement { $change }
game-rating-line = Classement { $points } ({ $change })
game-play-next = Affronter { $name } en { $board }
game-play-even-again = Rejouer contre { -even }
game-next-position = Position suivante
game-same-position = Réessayer sans aide
game-turning-point = Voir le tournant
game-rematch = Revanche
game-share = Partager
game-share-title = Partager cette partie
game-share-picture = Une image
game-share-picture-detail = L’arbre né de cette partie
game-share-moves = Les coups
game-share-moves-detail = Un texte qui ouvre la partie dans QBF

## A game that begins a few moves in

game-dealt = Les premiers coups ont été tirés au sort, pour un départ équitable. Il n’y a pas d’échange.
game-convert-help = Vous pourrez continuer ensuite, mais seule une victoire sans aide mène à la position suivante.
game-convert = Vous pouvez gagner cette position, quoi que fasse { -master }. Trouvez comment.

## A game with a friend elsewhere

game-waiting-for = On attend { $name }
game-waiting-to-be-joined = On attend votre adversaire
game-waiting-for-seat = L’hôte doit vous donner la place
game-watching = Vous regardez. À { $colour } de jouer
game-nobody-joined = Personne n’a encore rejoint la partie.
game-move-waiting = Votre coup est en attente.
game-move-kept = Il partira dès que possible.
game-move-sent = Votre coup a été envoyé.
game-move-seen = Votre coup a été vu.
game-not-sent = L’envoi n’a pas encore eu lieu.
game-friend-asks-back = { $name } demande à retirer un coup
game-asked-back = Vous avez demandé à retirer un coup.
game-allowed-back = Vous avez accepté le retrait d’un coup.
game-refused-back = { $name } a refusé le retrait du coup.
game-friend-resigning = { $name } a abandonné. Jouez n’importe quel coup pour gagner.
game-friend-here = { $name } est là.
game-friend-away = { $name } ne semble pas être là.
game-friend-left = { $name } a quitté la partie.
game-overdue = Votre temps est écoulé. La partie prendra fin dès qu’un relais confirmera que vous n’avez pas joué sur un autre appareil.
game-late = Votre temps est écoulé. { $name } peut réclamer la victoire : jouez vite.
game-friend-late = { $name } a dépassé son temps.
game-friend-just-late = { $name } a dépassé son temps. Dans quelques minutes, vous pourrez réclamer la victoire, si un relais le confirme.
game-first-move-soon = Jouez votre premier coup dans la minute, sinon la partie sera annulée.
game-may-leave = Vous pouvez fermer QBF. La partie commencera au retour de l’hôte.
game-end-not-sent = Votre adversaire le saura dès qu’un relais sera joignable.
game-called-off = La partie est annulée
game-called-off-by = { $name } y a renoncé : personne ne gagne.
game-called-off-by-you = Vous y avez renoncé : personne ne gagne.
game-invitation-withdrawn = L’hôte a retiré cette invitation.
game-no-result = Personne ne gagne.
game-offered-rematch = Vous avez proposé une revanche.
game-friend-offers-rematch = { $name } propose une revanche.
game-greeted = { $name } : « { $greeting } »

game-move-back = Retirer
game-allow = Accepter
game-refuse = Refuser
game-try-again = Réessayer
game-send-by-hand = Envoi manuel
game-win-on-time = Gagner au temps
game-invitation = Invitation
game-show-invitation = Voir l’invitation
game-call-off = Renoncer
game-call-off-question = Renoncer à cette partie ?
game-call-off-warning = Personne ne gagne ni ne perd, et l’invitation cesse de fonctionner.
game-free-seat = Libérer la place
game-free-seat-question = Donner la place à quelqu’un d’autre ?
game-free-seat-warning = La personne qui l’occupe ne pourra plus que regarder. La prochaine à accepter votre invitation jouera.
game-invite-anew = Inviter un ami
game-greet = Saluer
game-greet-title = Envoyer un petit mot
game-offer-rematch = Proposer la revanche
game-rematch-offered = Revanche proposée
game-accept-rematch = Accepter la revanche

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Choisissez un bourgeon dès maintenant pour programmer votre prochain coup.
game-pending-queue = Programmer { $square } comme prochain coup ?
game-pending-queue-detail = Il sera joué dès que votre tour viendra.
game-queued = Votre prochain coup, { $square }, est programmé tant que QBF reste ouvert.
game-queued-played = { $name } a joué { $theirs }, et votre coup programmé en { $square } a suivi.
game-queued-illegal = Votre coup programmé en { $square } est annulé, car cette case n’est plus ouverte.
game-queued-overtaken = Votre coup programmé en { $square } est annulé : choisissez de nouveau.
game-cancel-queued = Annuler { $square }
board-square-queued = ouverte, votre coup programmé

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Vous menez { $won } à { $lost }.
game-score-level = Vous êtes à égalité, { $won } à { $lost }.
game-score-behind = { $name } mène { $lost } à { $won }.
game-seat-wins = { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

## Players and saving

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
player-even = { -even }
player-you = { $object ->
        [yes] vous
       *[no] Vous
    }
    .who = you
player-friend = { $object ->
        [yes] votre adversaire
       *[no] Votre adversaire
    }
player-numbered = Joueur { $number }
players-in-turn = { $first }, puis { $second }
    .who = several
players-versus = { $first } contre { $second }
result-beat = { $you ->
        [yes] Vous avez battu { $loser }
       *[no] { FORM($loser, "who") ->
            [you] { $winner } a gagné
            [several] { $winner } a gagné contre { $loser }
           *[other] { $winner } a battu { $loser }
        }
    }
result-by-resignation = par abandon
result-on-time = au temps

## Online play

## Why something has not been sent

unsent-sending = Envoi…
unsent-not-seated = L’hôte n’a pas encore vu votre arrivée.
unsent-device-clock = Vérifiez la date et l’heure de cet appareil : un relais les dit inexactes.
unsent-connecting = Connexion…
unsent-refused = Un relais a refusé, sans dire pourquoi.
unsent-refused-because = Un relais a refusé : « { $words } »
unsent-unreachable = Aucun relais n’est joignable.
unsent-needs-newer = Mettez QBF à jour pour continuer. Votre adversaire a une version plus récente, que celle-ci ne peut pas suivre.

## Why something cannot be done now

refusal-unknown-game = Cette partie n’est plus sur cet appareil.
refusal-watching = Vous ne faites que regarder cette partie.
refusal-not-your-turn = Ce n’est pas à vous de jouer.
refusal-not-over = La partie n’est pas encore finie.
refusal-repeated = Vous l’avez déjà fait.
refusal-no-move-back = Vous n’avez aucun coup à retirer, ou cette partie a atteint sa limite de { $limit } coups retirés.
refusal-not-asked = Personne ne demande à retirer de coup.
refusal-time-left = Il reste du temps à votre adversaire.
refusal-time-gone = Votre temps est écoulé.
refusal-unconfirmed = Attendez qu’un relais confirme que votre adversaire n’a pas joué.
refusal-late = Votre temps est écoulé. Vous pourrez encore jouer dès qu’un relais confirmera que la victoire n’a pas été réclamée.
refusal-begun = Trop tard : la partie a commencé.
refusal-left = Pas de revanche possible : une des deux personnes a quitté la partie.

## Greetings

greeting-hello = Bonjour !
greeting-good-luck = Bonne partie !
greeting-nice-move = Joli coup !
greeting-back-later = Je reviens plus tard.
greeting-good-game = Bien joué !
greeting-thanks = Merci !

## What is wrong with an invitation or a relay's address

invitation-missing = Ce n’est pas une invitation.
invitation-damaged = Redemandez l’invitation et copiez-la en entier. Celle-ci est incomplète ou endommagée.
invitation-newer = Mettez QBF à jour pour rejoindre la partie. Cette invitation vient d’une version plus récente.
invitation-bad-relay = Cette invitation indique un relais inutilisable. { $cause }
relay-malformed = « { $text } » n’est pas une adresse de relais, du type wss://relay.example.org.
relay-unencrypted = L’adresse « { $text } » n’est pas chiffrée. Utilisez wss:// pour tout relais qui n’est pas sur cet appareil.
relay-too-long = Une adresse de relais compte au plus { $limit } caractères.
relay-count = Il faut de 1 à { $limit } relais pour une partie.

## Play a friend

online-play-a-friend = Inviter un ami
online-invite-or-paste = Invitez un ami, où qu’il soit, ou collez une invitation que vous avez reçue.
online-board = Plateau
online-first-move = Premier coup
online-you-start = Vous commencez
online-friend-starts = L’autre commence
online-add-name = Ajouter votre nom
online-name = Nom : { $name }
online-name-prompt = Votre nom, si vous voulez
online-relays = Relais
online-privacy = Les coups sont chiffrés. Les relais qui les transmettent voient votre adresse IP et les moments où vous jouez.
online-invite = Inviter
online-paste = Coller
online-no-key = Veuillez réessayer. Cet appareil n’a pas pu créer de clé secrète pour la partie ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minutes par camp, de { $least } à { $most }
pace-increment = Secondes ajoutées par coup, de { $least } à { $most }
pace-less = Moins
pace-more = Plus
pace-or-days = Ou une partie en différé, avec un délai par coup
pace-days = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

## Sending an invitation

online-invite-a-friend = Inviter un ami
online-invite-to-watch = Inviter à regarder
online-share = Partager
online-copy-link = Copier le lien
online-copy-text = Copier le texte
online-qr-code = L’invitation sous forme de code QR
online-send-the-link = Envoyez le lien, ou faites scanner le code avec un téléphone.
online-send-the-text = Envoyez le texte : il suffira de le coller dans QBF.
online-first-to-join-plays = La première personne arrivée joue, les autres peuvent regarder.
online-anyone-can-watch = Quiconque a l’invitation peut regarder.
online-keeps-trying = QBF continue d’essayer.
online-notify = Me prévenir quand c’est à moi
online-done = Terminé
online-letter = Une partie de QBF avec moi ? Copiez ce message puis, dans le jeu, choisissez « Inviter un ami » et « Coller ». { $invitation }

## Accepting one

online-invited = On vous invite à jouer
online-untimed = Sans pendule
online-dealt = Ouverture tirée au sort
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move = { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
online-the-game-in-brief = Faites pousser tour à tour un arbre de pions, et prenez sa racine pour gagner.
online-its-relays = Cette partie passe par { $relays }.
online-join = Rejoindre
online-watch = Regarder

## An online game's card

online-card-invitation = Votre invitation
online-card-numbered = { $title } ({ $number })
online-card-online = en ligne
online-card-remove = Enlever « { $title } »
online-badge-watching = Vous regardez
online-badge-called-off = Annulée
online-badge-unsent = Non envoyé
online-badge-rematch = Revanche ?
online-badge-won = Victoire
online-badge-lost = Défaite
online-badge-your-move = À vous
online-badge-move-back = Retrait ?
online-badge-claim = Gagner au temps
online-badge-waiting = En attente
online-remove-question = Enlever cette partie en ligne ?
online-remove-watched = Vous pourrez rouvrir son invitation pour la regarder de nouveau.
online-remove-invitation = L’invitation cessera de fonctionner, et toute personne qui l’ouvrira en sera avertie.
online-remove-called-off = Elle a été annulée : vous ne perdez rien.
online-remove-unbegun = Vous renoncez ainsi à la partie, et votre adversaire le saura.
online-remove-unfinished = Vous abandonnez ainsi la partie, et votre adversaire gagne.
online-remove-finished = Elle reste dans votre bosquet, mais il n’y aura pas de revanche.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days ->
        [one] Encore { $days } jour
       *[other] Encore { $days } jours
    }
countdown-hours = Encore { $hours } h
countdown-minutes = Encore { $minutes } min
countdown-over = Temps écoulé

## While a clock runs

online-strip-your-move = En ligne, à vous : { $time }
online-strip-their-move = La pendule tourne dans votre partie en ligne
online-may-sleep = Gardez l’écran allumé.

## Going on with a game on another device

online-continue-elsewhere = Continuer sur un autre appareil
online-private = Gardez cette invitation pour vous. Quiconque la détient peut jouer à votre place.
online-private-how = Ouvrez-la sur votre autre appareil ou navigateur. Vous pourrez alors jouer sur l’un comme sur l’autre.
online-private-letter = Ma place dans une partie de QBF. Pour l’occuper, choisir « Inviter un ami » puis « Coller ». { $invitation }
online-forget = L’oublier sur cet appareil
online-forget-question = Oublier cette partie ici ?
online-forget-warning = La partie continue. Ouvrez-la d’abord sur votre autre appareil, sinon vous perdrez votre place.
online-continue-here = Continuer votre partie ici ?
online-continue-explained = Ce lien vous donne votre place dans une partie en ligne. Les coups arrivent dans un instant.
online-continue = Continuer

## Relays

relays-title = Jeu en ligne
relays-explained = Les parties en ligne passent par des relais : des serveurs publics gérés par des tiers. Vos invitations utilisent ceux-ci :
relays-set-by = Cette liste provient de { $option } : elle n’est pas modifiable ici.
relays-change = Modifier
relays-prompt = Relais, séparés par des espaces
relays-unchanged = La liste n’a pas changé.
relays-use-usual = Relais habituels
relays-use-usual-question = Revenir aux relais habituels ?
relays-use-usual-warning = Votre liste sera oubliée. Les parties commencées gardent leurs relais.

## News of the game on the screen

news-seat-taken = Quelqu’un a rejoint la partie avant vous : vous regardez. Avant le début, l’hôte peut choisir « Plus » puis « Libérer la place ».
news-unseated = L’hôte a libéré la place pour quelqu’un d’autre : vous regardez.
news-taken-back = La partie est revenue à un coup antérieur.
news-resumed = Un coup joué à temps vient d’arriver : la partie continue.
news-rematch-began = La revanche est lancée. Qui jouait en second la dernière fois commence.

## Notifications

call-your-move = À vous de jouer contre { $friend }
call-ready = { $friend } est là pour jouer
call-move-back = { $friend } demande à retirer un coup
call-called-off = Votre partie avec { $friend } est annulée
call-rematch = { $friend } propose une revanche

## Find an opponent

lobby-find = Trouver un adversaire
lobby-find-detail = En direct ou en différé
lobby-who-sees-what = Vous affrontez une personne inconnue, sous un nom d’emprunt. Tout le monde peut regarder. Les relais, des serveurs publics qui transmettent la partie, voient votre adresse IP. Votre adversaire ne la voit pas.
lobby-unrated = Ces parties ne comptent pas pour le classement.
lobby-your-relays = Seuls vos propres relais sont utilisés : { $relays }.
lobby-replaces = Cela remplace votre défi en attente : { $terms }.
lobby-find-a-game = Trouver une partie
lobby-browse = Parcourir

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Recherche d’un adversaire…
lobby-asking = Vous rejoignez { $name }…
lobby-listed = Votre défi est lancé
lobby-stuck = Le salon est injoignable
lobby-fell-through = La dernière partie n’a pas eu lieu.
lobby-your-alias = Pour les autres, vous êtes { $name }.
lobby-waits-in-view = Gardez QBF à l’écran : il vous préviendra quand quelqu’un arrivera.
lobby-waits-for-days = { $days ->
        [one] Vous pouvez fermer QBF. Revenez sous { $days } jour pour voir qui a relevé le défi.
       *[other] Vous pouvez fermer QBF. Revenez sous { $days } jours pour voir qui a relevé le défi.
    }
lobby-play-meanwhile = Affronter l’ordinateur
lobby-slow-too = Chercher aussi en différé
lobby-withdraw = Retirer
lobby-lapsed = Personne n’est venu : votre défi a été retiré.
lobby-go-to-game = Aller à la partie
lobby-come-soon = Votre adversaire attendra votre premier coup une minute. Une partie contre l’ordinateur est gardée jusqu’à votre retour.

## The lists

lobby-reading = Consultation des relais…
lobby-challenges = Défis à relever
lobby-no-challenges = Personne d’autre n’attend pour l’instant.
lobby-games = Parties à regarder
lobby-no-games = Aucune n’est en cours pour l’instant.
lobby-more = Il y en a { $count } de plus.
lobby-play = Jouer
lobby-leave-challenge = Lancer un défi
lobby-gone = Ce défi vient de disparaître.

## A waiting challenge's card

lobby-card = Votre défi
lobby-badge-looking = Recherche
lobby-card-withdraw = Retirer votre défi : { $terms }
lobby-withdraw-question = Retirer ce défi ?
lobby-withdraw-warning = Personne ne pourra plus le relever. Vous pouvez en lancer un autre à tout moment.
lobby-alias = { $animal ->
        [badger] Panda
        [bear] Ours
        [beaver] Castor
        [bee] Abeille
        [crane] Cigogne
        [cricket] Grillon
        [deer] Cerf
        [dove] Colombe
        [falcon] Faucon
        [firefly] Luciole
        [fox] Renard
        [frog] Rainette
        [hare] Lièvre
        [hedgehog] Hérisson
        [heron] Héron
        [lark] Alouette
        [lynx] Lynx
        [magpie] Mésange
        [otter] Loutre
        [owl] Hibou
        [raven] Colibri
        [squirrel] Écureuil
        [swan] Cygne
       *[wolf] Loup
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] Ici, vous avez manqué de précision
       *[no] Ici, { $colour } a manqué de précision
    }
review-mistake = { $you ->
        [yes] Ici, vous avez fait une erreur
       *[no] Ici, { $colour } a fait une erreur
    }
review-blunder = { $you ->
        [yes] Ici, vous avez fait une gaffe
       *[no] Ici, { $colour } a fait une gaffe
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Vous pouviez gagner en échangeant.
           *[no] Vous pouviez gagner par { $better }.
        }
       *[no] { $switch ->
            [yes] { $colour } pouvait gagner en échangeant.
           *[no] { $colour } pouvait gagner par { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] L’ordinateur aurait échangé.
       *[no] L’ordinateur aurait joué { $better }.
    }
review-proven-loss = { $switch ->
        [yes] Il est prouvé que le coup joué perd, alors que l’échange gagnait peut-être.
       *[no] Il est prouvé que le coup joué perd, alors que { $better } gagnait peut-être.
    }
review-chance-fell = { $you ->
        [yes] Vos chances sont tombées de { $before } % à { $after } %.
       *[no] Les chances de { $colour } sont tombées de { $before } % à { $after } %.
    }
review-forced-win = { $winner } peut forcer le gain.
review-chance = { $leader } a { $percent } % de chances de gagner.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = Avec cette racine, { $winner } peut forcer le gain.
review-root-favours = Avec cette racine, l’ordinateur donne { $percent } % de chances à { $leader }.
review-root-is-picked = L’autre joueur peut choisir cette couleur.

## A move that changed no result, beside the others

review-only-switch = Rester { -blue } perd face à un jeu parfait.
review-only-win = { $others ->
        [one] L’autre bourgeon perd face à un jeu parfait.
       *[other] Les { $others } autres bourgeons perdent tous face à un jeu parfait.
    }
review-kept-the-win = { $lost ->
        [one] Ce coup a conservé le gain, alors qu’un des { $buds } bourgeons perd à coup sûr.
       *[other] Ce coup a conservé le gain, alors que { $lost } des { $buds } bourgeons perdent à coup sûr.
    }
review-far-tougher = { $opponent } pouvait déjà forcer le gain, mais c’est bien plus dur après { $toughest }, la défense la plus tenace.
review-toughest = { $opponent } pouvait forcer le gain, et c’était la défense la plus tenace.

## What decided a game

review-cause-root = La racine a décidé de la partie
review-cause-root-favours = La racine favorise { $leader }
review-cause-switch = Tout s’est joué au choix de la couleur
review-cause-move = Voici le tournant de la partie
review-cause-drift = Aucun coup n’a décidé à lui seul
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Vous avez choisi de devenir { -red }, et le bilan ne relève aucun faux pas de votre part.
           *[no] Vous avez choisi de rester { -blue }, et le bilan ne relève aucun faux pas de votre part.
        }
        [opponent] { $switched ->
            [yes] Votre adversaire a choisi de devenir { -red }, et le bilan ne relève aucun faux pas de sa part.
           *[no] Votre adversaire a choisi de rester { -blue }, et le bilan ne relève aucun faux pas de sa part.
        }
       *[other] { $switched ->
            [yes] Le second joueur a choisi de devenir { -red }, et le bilan ne relève aucun faux pas de sa part.
           *[no] Le second joueur a choisi de rester { -blue }, et le bilan ne relève aucun faux pas de sa part.
        }
    }
review-story-every-root = En { $size }, qui pose la racine perd toujours face à un jeu parfait.
review-story-open-root = Mieux vaut une racine en { $open }, où le gain n’est prouvé pour aucune couleur.
review-story-drift = Le bilan ne relève aucun coup coûteux de { $behind }. { $leader } mène depuis le coup { $square }.
review-story-dealt = L’ouverture tirée au sort favorisait { $leader }, et le bilan ne relève aucun coup coûteux de { $behind }.
review-story-time = { $loser } a ensuite perdu au temps.

## The screen of a review or an analysis

analysis = Analyse
analysis-review = Bilan
analysis-graph = { $complete ->
        [yes] Courbe de l’avantage. Appuyez dessus pour aller au tournant.
       *[no] Courbe de l’avantage, en cours de calcul.
    }
analysis-seeking = Recherche du tournant…
analysis-made-it-easy = { $you ->
        [yes] Avec { $played }, vous avez peu résisté
       *[no] Avec { $played }, { $colour } a peu résisté
    }
analysis-only-win = { $switch ->
        [yes] Seul l’échange gagnait !
       *[no] { $played } était le seul coup gagnant !
    }
analysis-was-best = { $you ->
        [yes] Votre meilleur coup : { $played }
       *[no] Meilleur coup de { $colour } : { $played }
    }
analysis-toughest = La défense la plus tenace est { $square }.
analysis-may-switch = Le second joueur choisit maintenant sa couleur : rester { -blue } et jouer, ou devenir { -red }.
analysis-now-you-are = Vous êtes maintenant { $colour }.
analysis-now-placer-is-blue = Qui a posé la racine est maintenant { -blue }.
analysis-follow-the-numbers = Suivez les numéros pour voir la meilleure suite.
analysis-waiting-move = Un coup d’attente prolonge une branche définitive : il ne peut pas prendre la racine.
analysis-won = { $winner } a gagné
analysis-place-the-root = Posez la racine où vous voulez
analysis-root-values = Chaque valeur donne les chances de { -red } avec la racine sur cette case. Mais l’autre joueur peut ensuite devenir { -red } : la meilleure racine est donc une racine équilibrée.
analysis-to-move = { $switch ->
        [yes] À { $mover } de jouer ou d’échanger
       *[no] À { $mover } de jouer
    }
analysis-note-shown = Note : { $note }
analysis-value = { $percent }%
analysis-value-win = gain
analysis-value-loss = perd
analysis-move = Tour { $round } : { $played }{ $sign }

analysis-key-ahead = { $colour } mène
analysis-key-guess = Non prouvé
analysis-key-mistake = Erreur (?)
analysis-key-easy = Défense faible (↓)
analysis-key-only-win = Seul coup gagnant (!)

analysis-summary = Résumé
analysis-summary-cause = Le récit de la partie
analysis-accuracy = Précision : { $percent } %
analysis-no-choices = Aucun coup à juger
analysis-working = Bilan en cours…
analysis-best-move = Meilleur coup : { $played }
analysis-accuracy-meaning = La précision est la part des choix d’un joueur qui n’étaient ni une erreur, ni une défense faible dans une partie perdue.

analysis-first = Premier coup
analysis-previous = Coup précédent
analysis-next = Coup suivant
analysis-last = Dernier coup
analysis-try = { $switch ->
        [yes] Essayer l’échange
       *[no] Essayer { $better }
    }
analysis-as-played = Partie jouée
analysis-next-mistake = Erreur suivante
analysis-best-defence = Défense tenace
analysis-switch = Devenir { -red }
analysis-exit = Quitter
analysis-values = Valeurs
analysis-note = Note
analysis-play-on = Jouer la suite
analysis-moves = Coups
analysis-turning-point = Tournant
analysis-promote = En faire la ligne principale

analysis-delete-line = Supprimer la variante
analysis-delete-line-title = Supprimer cette variante ?
analysis-delete-line-text = { $switch ->
        [yes] Vous perdrez l’échange, tous les coups suivants et leurs notes.
       *[no] Vous perdrez { $played }, tous les coups suivants et leurs notes.
    }
analysis-delete-note = Supprimer la note
analysis-delete-note-title = Supprimer cette note ?
analysis-play-on-title = Jouer à partir d’ici
analysis-play-on-text = Choisissez un adversaire. Vous serez { $colour } dans une nouvelle partie, et vos autres parties ne changeront pas.
analysis-play-on-against = Continuer contre { $opponent }

## The list of analyses

analysis-invitation = Jouez les deux camps et voyez ce que vaut chaque coup. Pour analyser une de vos parties, ouvrez-la et appuyez sur « Bilan ».
analysis-start-empty = Partir d’un plateau vide
analysis-kept = Vos analyses
analysis-from-empty-board = Depuis un plateau vide
analysis-delete = Supprimer « { $name } »
analysis-delete-title = Supprimer cette analyse ?
analysis-delete-text = Vous perdrez les variantes et les notes de « { $name } ».

## Retrying a review's mistakes

retry = Corriger
retry-heading = { $count ->
        [0] Corrigez vos erreurs
       *[other] Erreur { $number } sur { $count }
    }
retry-finding = Recherche de vos erreurs…
retry-none = Le bilan n’a relevé aucune erreur à corriger.
retry-ask = Trouvez mieux pour { $colour }
retry-played = { $kind ->
        [switch] Dans la partie, { $colour } a échangé.
        [resign] Dans la partie, { $colour } a abandonné.
       *[square] Dans la partie, { $colour } a joué { $played }.
    }
retry-checking = Vérification…
retry-mended = Bien vu !
retry-same = C’est le coup de la partie
retry-no-better = Ce n’est pas mieux
retry-look-again = Cherchez encore, ou demandez la solution.
retry-answer = { $switch ->
        [yes] La solution est d’échanger
       *[no] La solution est { $better }
    }
retry-reveal = Voir la solution
retry-again = Réessayer
retry-skip = Passer
retry-next = { $last ->
        [yes] Terminer
       *[no] Erreur suivante
    }
retry-finished = C’était la dernière. Vous en avez corrigé { $mended } sur { $count }.

## What the commands of qbf-engine print

command-check-key = R, B : un pion qui est à sa propre couleur. r, b : un pion pris par l’autre couleur. [ ] : la racine. + : un bourgeon.
command-check-switched = Les joueurs ont échangé les couleurs.
command-check-empty = À { -red } de poser la racine.
command-check-to-move = À { $mover } de jouer. La racine est à { $owner }.
command-check-resigned = { $winner } gagne : { $loser } a abandonné.
command-check-timed-out = { $winner } gagne : { $loser } a perdu au temps.
command-check-no-bud = { $winner } gagne : aucune case n’est ouverte.
command-check-settled = { $winner } gagne : la racine est définitive.
command-review-fault = { $turned ->
        [yes] { $verdict }, et tournant de la partie : { $reason }
       *[no] { $verdict } : { $reason }
    }
command-review-turning-point = Le tournant de la partie est le coup { $number }.
command-review-side = { $colour } : { $accuracy } % de précision.
command-review-best = Le meilleur était le coup { $number }, { $played }. { $praise }
command-solve-over = { $winner } a gagné
command-solve-wins = { $winner } gagne, par { $best }
command-solve-loses = { $winner } gagne ; { $best } résiste le plus longtemps
command-solve-unproven = non prouvé

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } a rendu la racine définitive et a gagné.
        [instead] En revanche, { $square } rend la racine définitive et gagne.
       *[now] { $square } rend la racine définitive et gagne.
    }
reason-loses = { $voice ->
        [past] { $square } a donné définitivement la racine à { $winner }.
        [instead] En revanche, { $square } donne définitivement la racine à { $winner }.
       *[now] { $square } donne définitivement la racine à { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } était un coup d’attente.
        [instead] En revanche, { $square } est un coup d’attente.
       *[now] { $square } est un coup d’attente.
    }
reason-claims-root = { $voice ->
        [past] { $square } a pris la racine.
        [instead] En revanche, { $square } prend la racine.
       *[now] { $square } prend la racine.
    }
reason-claims = { $voice ->
        [past] { $square } a pris { $claimed }.
        [instead] En revanche, { $square } prend { $claimed }.
       *[now] { $square } prend { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } a prolongé la racine.
        [instead] En revanche, { $square } prolonge la racine.
       *[now] { $square } prolonge la racine.
    }
reason-grows = { $voice ->
        [past] { $square } a prolongé { $parent }.
        [instead] En revanche, { $square } prolonge { $parent }.
       *[now] { $square } prolonge { $parent }.
    }
reason-closes = { $voice ->
        [past] Ce coup a fermé { $squares }.
       *[now] Ce coup ferme { $squares }.
    }
reason-threatens = { $voice ->
        [past] Ce coup menaçait de gagner en { $squares }.
       *[now] Ce coup menace de gagner en { $squares }.
    }
reason-stops = { $voice ->
        [past] Cela a empêché { $opponent } de gagner en { $win }.
       *[now] Cela empêche { $opponent } de gagner en { $win }.
    }
reason-settles = { $voice ->
        [past] Cela a donné définitivement { $checker } à { $mover }.
       *[now] Cela donne définitivement { $checker } à { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Cela n’a laissé à { $opponent } aucun bourgeon pour attendre.
            [one] Cela a laissé un bourgeon pour attendre.
           *[other] Cela a laissé { $count } bourgeons pour attendre.
        }
       *[now] { $count ->
            [0] Cela ne laisse à { $opponent } aucun bourgeon pour attendre.
            [one] Cela laisse un bourgeon pour attendre.
           *[other] Cela laisse { $count } bourgeons pour attendre.
        }
    }
reason-guards = { $voice ->
        [past] Ainsi, { $opponent } ne pouvait pas prendre la racine au coup suivant.
       *[now] Ainsi, { $opponent } ne peut pas prendre la racine au coup suivant.
    }
reason-opens-nothing = { $voice ->
        [past] Ce coup n’a ouvert aucun nouveau bourgeon.
       *[now] Ce coup n’ouvre aucun nouveau bourgeon.
    }
reason-but-allows-win = { $voice ->
        [past] Mais cela permettait à { $opponent } de gagner en { $win }.
       *[now] Mais cela permet à { $opponent } de gagner en { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } a abandonné.
       *[now] { $mover } abandonne.
    }
reason-illegal = Le coup « { $played } » est impossible ici.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] La racine en { $root } est sur une grande diagonale.
       *[no] La racine en { $root } est hors des grandes diagonales.
    }
reason-switch = { $voice ->
        [past] L’échange a inversé les couleurs des joueurs.
       *[now] L’échange inverse les couleurs des joueurs.
    } { reason-root }
reason-missed-switch = { $square } a laissé passer la seule occasion d’échanger les couleurs et de jouer { -red }. { reason-root }
reason-wrong-switch = L’échange a donné { -blue } à l’autre joueur, qui pouvait alors jouer { $square }. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square } permettait à { $opponent } de gagner en { $win }.
reason-missed-win = { $square } a laissé la partie continuer.
reason-closed-better = { $square } a fermé { $better } pour de bon.
reason-allowed-wait = { $square } laissait à { $opponent } un coup d’attente en { $reply }.
reason-allowed-root = { $square } permettait à { $opponent } de prendre la racine en { $reply }.
reason-allowed-claim = { $square } permettait à { $opponent } de prendre { $claimed } en jouant { $reply }.
reason-allowed-settling = { $square } permettait à { $opponent } de rendre { $settled } définitif en jouant { $reply }.
reason-allowed-threat = { $square } permettait à { $opponent } de jouer { $reply }, qui ne laisse aucune défense.
reason-left-root = { $square } a laissé la racine à { $opponent }.
reason-is-better = { $square } est meilleur.
reason-shows-later = La différence n’apparaît que quelques coups plus tard.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } n’a laissé aucun coup d’attente.
            [one] { $square } a laissé un coup d’attente, un nombre impair.
           *[other] { $odd ->
                [yes] { $square } a laissé { $count } coups d’attente, un nombre impair.
               *[no] { $square } a laissé { $count } coups d’attente, un nombre pair.
            }
        }
       *[instead] { $count ->
            [0] En revanche, { $square } ne laisse aucun coup d’attente.
            [one] En revanche, { $square } laisse un coup d’attente, un nombre impair.
           *[other] { $odd ->
                [yes] En revanche, { $square } laisse { $count } coups d’attente, un nombre impair.
               *[no] En revanche, { $square } laisse { $count } coups d’attente, un nombre pair.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } a laissé le dernier coup d’attente à { $last }.
       *[instead] En revanche, { $square } laisse le dernier coup d’attente à { $last }.
    }
reason-left-open = { $square } a laissé la case { $reply } ouverte pour { $opponent }.
reason-opened = { $square } a ouvert { $reply } pour { $opponent }.

## What is on a square

reason-square-free = { $square } est libre. La racine peut aller sur n’importe quelle case.
reason-square-root = { $square } est la racine.
reason-square-checker = { $red ->
        [yes] { $square } est un pion rouge. Il prolonge { $parent }.
       *[no] { $square } est un pion bleu. Il prolonge { $parent }.
    }
reason-square-bud = { $square } est un bourgeon. Il prolonge { $parent }.
reason-square-closed = La case { $square } est fermée, car elle touche plusieurs pions.
reason-square-apart = La case { $square } ne touche aucun pion : rien ne peut encore y pousser.

## What came of a try at an exercise

exercise-wins-too = Ce coup gagne aussi.
exercise-answered = { $forced ->
        [yes] { $opponent } peut maintenant forcer le gain.
       *[no] { $opponent } avait une réponse.
    }
exercise-other-parent = C’est { $parent } que votre pion a prolongé.
exercise-root-not-claimed = La racine est toujours à { $opponent }.
exercise-root-claimed-back = { $opponent } pouvait encore prendre la racine, et l’a fait en { $reply }.
exercise-not-settled = La racine n’est pas encore définitive : la partie continue.
exercise-other-square = { $square } n’est pas la case que nous cherchons. Réessayez, et vous aurez un indice.
exercise-root-solved = La racine en { $root } est résolue : { $winner } peut forcer le gain.
exercise-root-unsolved = La racine en { $root } n’est pas encore résolue : personne ne sait avec certitude qui gagne.
exercise-switched = Vous avez échangé : c’est maintenant à vous de protéger cette racine.
exercise-stayed = Vous avez choisi de rester Bleu : cette racine est toujours à votre adversaire.

## The Learn tab, and its cards on home

learn = Leçons
learn-rules = Les règles
learn-course = Comment gagner
learn-larger-boards = Sur les grands plateaux
learn-start = Commencer
learn-continue = Continuer
learn-up-next = À suivre
learn-all-done = Vous avez fini toutes les leçons
learn-all-done-detail = Ouvrez un chapitre pour le refaire.
learn-done = Terminé
learn-count = { $done } sur { $all }
learn-exercises-done = { $done ->
        [one] { $done } exercice réussi sur { $all }
       *[other] { $done } exercices réussis sur { $all }
    }
learn-offer = Première fois ?
learn-offer-detail = Les règles en cinq minutes
learn-no-thanks = Non merci
learn-continue-rules = Apprendre les règles
learn-continue-course = Apprendre à gagner
learn-next-is = À suivre : { $chapter }

## An exercise

quiz-you-are = Vous êtes { $colour }
quiz-try-again = Réessayer
quiz-skip = Passer
quiz-show-question = Voir la solution ?
quiz-answer-is = La solution est { $square }
learn-lessons = Leçons
learn-leave = Quitter la leçon
learn-in-short = En bref
learn-all-lessons = Toutes les leçons
learn-show-me = Solution
learn-show-warning = Cet exercice ne comptera comme réussi que lorsque vous reviendrez le résoudre par vous-même.
learn-answer-switch = La solution est d’échanger
learn-answer-stay = La solution est de rester Bleu
learn-answer-detail = Essayez, vous verrez pourquoi.
learn-switch = Devenir Rouge
learn-stay = Rester Bleu
learn-right = C’est ça !
learn-right-shown = C’est ça. Revenez le trouver par vous-même.
learn-wrong = Pas tout à fait
learn-next = Suivant
learn-next-lesson = Leçon suivante
learn-next-chapter = Chapitre suivant
learn-play = Affronter { $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = Touchez une case pour y poser la racine
lesson-ask-grow = Touchez un bourgeon vert pour y jouer
lesson-ask-closed = Touchez une case vide voisine de deux pions
lesson-ask-parent = Touchez le parent du pion éclairé
lesson-ask-child = Prolongez le pion éclairé
lesson-ask-claim-back = Reprenez la racine
lesson-ask-claim-child = Prenez l’enfant qui est à Bleu
lesson-ask-claim-far = Prenez la racine à distance
lesson-ask-stop-blue = Empêchez Bleu de prendre la racine
lesson-ask-settle = Prenez la racine pour de bon
lesson-ask-switch = Devenir Rouge ou rester Bleu ?
lesson-ask-win-now = Gagnez en un coup
lesson-ask-win-in-two = Gagnez en deux coups
lesson-ask-find = Trouvez le coup gagnant
lesson-ask-find-any = Trouvez un coup gagnant
lesson-ask-threat = Touchez le bourgeon où Bleu gagnerait aussitôt
lesson-ask-guard = Protégez la racine pour un tour
lesson-ask-claim-guard = Prenez la racine de façon à la garder
lesson-ask-waiting = Touchez le bourgeon qui est un coup d’attente
lesson-ask-red-root = Posez une racine favorable à Rouge
lesson-ask-blue-root = Posez une racine favorable à Bleu
lesson-ask-solved-root = Posez une racine résolue en faveur de Rouge
lesson-ask-unsolved-root = Posez une racine encore non résolue
lesson-ask-toward-edge = Jouez vers le bord le plus proche
lesson-ask-staircase-end = Touchez la case où vos marches atteindraient le bord
lesson-ask-to-corner = Lancez l’escalier qui finit dans un coin
lesson-ask-copy = Copiez le dernier coup en miroir
lesson-ask-no-twin = Jouez sur le seul bourgeon sans jumeau

## The root and its buds

lesson-open-squares-title = La racine et ses bourgeons
lesson-open-squares-summary = Posez la racine, et voyez où l’arbre peut pousser.
lesson-open-squares-1-teach = Avec votre adversaire, vous faites pousser un même arbre, pion après pion. Le premier pion est la racine, et toute la partie consiste à se la disputer.
lesson-open-squares-1-praise = Voici la racine. Autour d’elle, les bourgeons verts montrent où l’arbre peut pousser.
lesson-open-squares-1-nudge = N’importe quelle case convient.
lesson-open-squares-2-teach = On ajoute un pion à tour de rôle. Un bourgeon est une case vide voisine d’un seul pion, rouge ou bleu. Les diagonales ne comptent pas.
lesson-open-squares-2-praise = Votre pion a ouvert de nouveaux bourgeons. Les deux joueurs ont les mêmes, et personne ne peut passer son tour.
lesson-open-squares-2-nudge = N’importe quel bourgeon vert convient.
lesson-open-squares-3-teach = Une case voisine de deux pions n’a pas de bourgeon. On dit qu’elle est fermée. Voilà pourquoi les branches ne se rejoignent jamais.
lesson-open-squares-3-praise = Les deux cases éclairées sont fermées : personne ne pourra jamais y jouer.
lesson-open-squares-3-nudge = Regardez juste à gauche ou à droite de la racine.

## Parents and children

lesson-parents-title = Parents et enfants
lesson-parents-summary = Chaque pion en prolonge un autre.
lesson-parents-1-teach = Chaque pion prolonge celui qu’il touchait quand on l’a posé. C’est son parent, et une brindille les relie.
lesson-parents-1-praise = Les pions éclairés sont parent et enfant. Depuis n’importe quel pion, remontez de parent en parent : vous arrivez à la racine.
lesson-parents-1-nudge = Suivez la brindille d’un pas vers la racine.
lesson-parents-2-teach = Un pion sans enfant est une pointe. Vous pouvez prolonger n’importe quelle pointe, même adverse. En jouant, observez le petit disque au centre de celle-ci.
lesson-parents-2-praise = Son disque est devenu rouge. Le pion reste bleu et ne bouge pas, mais il est à vous : vous l’avez pris !
lesson-parents-2-nudge = Choisissez un bourgeon juste à côté du pion éclairé.

## Claiming

lesson-claiming-title = La prise
lesson-claiming-summary = Prolongez un pion adverse pour le prendre.
lesson-claiming-1-teach = Prolongez un pion adverse pour le prendre. Le pion éclairé a pris la racine ainsi, d’où son disque bleu. Si la racine est à vous à la fin, vous gagnez.
lesson-claiming-1-praise = Vous avez pris le pion de Bleu, ce qui annule sa prise. La racine est de nouveau à vous.
lesson-claiming-1-nudge = Choisissez un bourgeon juste à côté du pion éclairé.
lesson-claiming-2-teach = Un pion de votre couleur n’est à vous que si tous ses enfants sont à vous. Un seul des trois enfants de la racine est à Bleu, et cela suffit.
lesson-claiming-2-praise = Les trois enfants éclairés sont maintenant à vous, donc la racine aussi.
lesson-claiming-2-nudge = Cherchez le disque bleu à côté de la racine, et prolongez ce pion.

## Claims travel

lesson-chains-title = Les prises en chaîne
lesson-chains-summary = Une prise se propage d’enfant en parent, jusqu’à la racine.
lesson-chains-1-teach = Une prise se propage d’enfant en parent. { -fact(id: 1, says: "Le pion éclairé est à Bleu") }, donc son parent aussi, donc la racine aussi.
lesson-chains-1-praise = Votre prise a traversé les deux pions éclairés jusqu’à la racine. Un coup lointain peut décider de la partie.
lesson-chains-1-nudge = Prolongez le pion éclairé.

## Closing buds

lesson-closing-title = Fermer un bourgeon
lesson-closing-summary = Jouez à côté d’un bourgeon, et personne ne pourra s’en servir.
lesson-closing-1-teach = { -fact(id: 1, says: "La racine est à vous") }, mais Bleu pourrait la prendre sur le bourgeon éclairé. Posez un pion à côté de ce bourgeon pour le fermer.
lesson-closing-1-praise = Vous { -fact(id: 2, says: "avez fermé la case éclairée") }, et Bleu n’a pas d’autre accès. C’est en fermant des bourgeons qu’on se défend.
lesson-closing-1-nudge = Jouez à côté du bourgeon éclairé, pas dessus.

## How a game ends

lesson-early-end-title = La fin de la partie
lesson-early-end-summary = Dès que personne ne peut plus prendre la racine, la partie est finie.
lesson-early-end-1-teach = Une pointe sans bourgeon à côté d’elle ne peut plus être prise. On dit qu’elle est définitive. Tout ce que prend un pion définitif l’est aussi.
lesson-early-end-1-praise = Rien ne peut prolonger votre pion : il a pris la racine pour de bon. La racine est définitive, et { -fact(id: 1, says: "vous avez gagné") }.
lesson-early-end-1-nudge = Cherchez, contre la racine, un bourgeon d’où plus rien ne pourra pousser.
lesson-early-end-2-teach = Votre pion devient définitif s’il n’a plus de bourgeon et que tous ses enfants sont définitivement à vous. L’un s’est déjà changé en bois. Reste celui qui est éclairé.
lesson-early-end-2-praise = La racine est définitive : les autres bourgeons ne comptent plus, et { -fact(id: 1, says: "vous avez gagné") }. La partie s’arrête aussi quand il ne reste aucun bourgeon.
lesson-early-end-2-nudge = Prenez le pion éclairé depuis une case d’où rien ne peut pousser.

## The switch

lesson-switch-title = L’échange
lesson-switch-summary = Bleu peut changer de camp : Rouge a donc intérêt à poser une racine équitable.
lesson-switch-1-teach = Une fois la racine posée, Bleu peut échanger les couleurs et devenir Rouge. Dans un coin, une racine a peu de côtés à protéger.
lesson-switch-1-praise = Depuis un coin, { -fact(id: 1, says: "Rouge peut forcer le gain") }, et Rouge, maintenant, c’est vous. Votre adversaire doit jouer Bleu.
lesson-switch-1-nudge = Une racine dans un coin est favorable à Rouge.
lesson-switch-2-teach = Rien ne vous oblige à échanger. Cette racine n’est sur aucune des deux lignes qui relient les coins opposés, ce qui la rend difficile à protéger.
lesson-switch-2-praise = Ici, { -fact(id: 1, says: "Bleu peut forcer le gain") }. Quand vous posez une racine, choisissez-la donc difficile à juger. Vous connaissez maintenant toutes les règles !
lesson-switch-2-nudge = Cette racine est favorable à Bleu.

## Dead ends

lesson-dead-ends-title = Les impasses
lesson-dead-ends-summary = Un pion qui n’ouvre aucun bourgeon ne peut jamais être pris. Cherchez-en un à chaque tour.
lesson-dead-ends-1-teach = Cherchez une impasse : un bourgeon où votre pion n’en ouvrirait aucun autre. Rien ne pourra le prolonger, il sera donc à vous pour de bon.
lesson-dead-ends-1-praise = Votre pion { -fact(id: 1, says: "n’a ouvert aucun nouveau bourgeon") } : Rouge ne pourra jamais le prendre. Bleu n’a besoin que d’un enfant de la racine comme celui-ci, donc { -fact(id: 2, says: "vous avez gagné") }.
lesson-dead-ends-1-nudge = Regardez à côté de la racine.
lesson-dead-ends-2-teach = Une impasse sert aussi à protéger votre pion. { -fact(id: 1, says: "Le pion éclairé est à vous") }, mais Rouge pourrait encore le prendre depuis un bourgeon.
lesson-dead-ends-2-praise = Vous avez occupé son dernier bourgeon et { -fact(id: 2, says: "n’en avez ouvert aucun autre") }. Maintenant, { -fact(id: 3, says: "le pion éclairé est définitif") }, il est à vous, et { -fact(id: 4, says: "vous avez gagné") }.
lesson-dead-ends-2-nudge = Quel bourgeon Rouge utiliserait-il ? Devancez-le.
lesson-dead-ends-3-teach = Avec Rouge, il vous faut tous les enfants de la racine. { -fact(id: 1, says: "Les pions éclairés sont définitifs") } et déjà à vous : il ne reste qu’un enfant.
lesson-dead-ends-3-praise = Vous { -fact(id: 2, says: "avez pris le pion éclairé") } et { -fact(id: 3, says: "n’avez ouvert aucun nouveau bourgeon") }. C’était la dernière branche, donc { -fact(id: 4, says: "vous avez gagné") }.
lesson-dead-ends-3-nudge = Donnez au dernier enfant un enfant qui ne pourra pas en avoir.
lesson-dead-ends-4-teach = Cherchez aussi des impasses hors des coins. Un bourgeon en est une dès que chaque case vide voisine touche déjà un pion.
lesson-dead-ends-4-praise = Vous { -fact(id: 1, says: "avez fermé les cases éclairées") } et { -fact(id: 2, says: "n’avez ouvert aucun nouveau bourgeon") }. Cette prise est définitive, et la racine n’a plus de côté libre.
lesson-dead-ends-4-nudge = Cherchez un bourgeon dont toutes les cases vides voisines sont déjà des bourgeons.
lesson-dead-ends-5-teach = Attaquez une file d’une seule couleur : prenez le dernier pion, et tous tombent. Une impasse à côté de n’importe lequel suffit.
lesson-dead-ends-5-praise = Vous { -fact(id: 1, says: "avez pris les pions éclairés") } d’un seul coup et { -fact(id: 2, says: "n’avez ouvert aucun nouveau bourgeon") }. La racine est à vous pour de bon, quoi qu’il arrive ailleurs.
lesson-dead-ends-5-nudge = Descendez la file rouge depuis la racine.

## Settling by closing

lesson-settling-title = Fermer pour conclure
lesson-settling-summary = Mettez un pion à l’abri en fermant son dernier bourgeon depuis une case voisine.
lesson-settling-1-teach = Protégez votre pion éclairé, car la racine en dépend. Bleu pourrait le prendre depuis le bourgeon éclairé. Inutile d’occuper ce bourgeon : il suffit de le fermer.
lesson-settling-1-praise = Vous { -fact(id: 1, says: "avez fermé la case éclairée") } : rien ne peut y pousser. Maintenant, { -fact(id: 2, says: "les pions éclairés sont définitifs") }, et { -fact(id: 3, says: "vous avez gagné") }.
lesson-settling-1-nudge = Jouez à côté du bourgeon éclairé, pas dessus.
lesson-settling-2-teach = Fermez un bourgeon quand vous voulez finir le combat. L’occuper en ouvre souvent d’autres, et le combat continue.
lesson-settling-2-praise = Vous { -fact(id: 1, says: "avez fermé la case éclairée") }, dernier accès à votre pointe voisine de la racine. Cette pointe est à l’abri pour de bon, donc { -fact(id: 2, says: "vous avez gagné") }.
lesson-settling-2-nudge = Votre pointe en e7 n’a qu’un bourgeon. Fermez-le.
lesson-settling-3-teach = Réglez le sort du dernier bourgeon de la racine, seul espoir de Bleu. { -fact(id: 1, says: "Le pion éclairé est définitif") }, et à vous. Un pion de n’importe quelle branche peut fermer un bourgeon.
lesson-settling-3-praise = Vous { -fact(id: 2, says: "avez fermé la case éclairée") }. La racine ne peut plus avoir d’enfant, et le seul qu’elle a est à vous, donc { -fact(id: 3, says: "vous avez gagné") }.
lesson-settling-3-nudge = Quel bourgeon touche a5 ?
lesson-settling-4-teach = Suivez votre prise depuis la racine jusqu’à la pointe d’où elle part. C’est cette pointe qu’il faut protéger.
lesson-settling-4-praise = Vous { -fact(id: 1, says: "avez fermé la case éclairée") }, à côté de votre pointe. Maintenant, { -fact(id: 2, says: "les pions éclairés sont définitifs") }, et la racine avec eux.
lesson-settling-4-nudge = La pointe qui compte est c1.
lesson-settling-5-teach = Oubliez la longue branche, qui est à Rouge pour de bon. Votre pion éclairé a deux bourgeons, et un seul coup peut fermer les deux.
lesson-settling-5-praise = Vous { -fact(id: 1, says: "avez fermé les cases éclairées") } d’un coup. Votre pion a poussé sur une branche qui ne compte plus, et pourtant { -fact(id: 2, says: "vous avez gagné") }.
lesson-settling-5-nudge = Cherchez le bourgeon qui touche à la fois d7 et e6.

## Stopping threats

lesson-threats-title = Parer les menaces
lesson-threats-summary = Demandez-vous ce que ferait votre adversaire si c’était son tour. Puis occupez ce bourgeon, ou fermez-le.
lesson-threats-1-teach = Avant de jouer, imaginez que c’est à Bleu. Votre adversaire aussi cherche des impasses.
lesson-threats-1-praise = { -fact(id: 1, says: "Bleu menace de gagner sur le bourgeon éclairé") }. C’est juste à côté de la racine, et { -fact(id: 2, says: "le bourgeon éclairé est une impasse") }. Vérifiez cela à chaque tour.
lesson-threats-1-nudge = Regardez le côté libre de la racine.
lesson-threats-2-teach = Vérifiez les autres branches de la racine avant de disputer celle qui est éclairée. Le plus simple, pour parer une menace, est d’y jouer vous-même.
lesson-threats-2-praise = { -fact(id: 1, says: "Bleu menaçait de gagner en a1") }, une impasse. Vous l’avez devancé, et maintenant { -fact(id: 2, says: "vous menacez de gagner en a4 et en c4") }.
lesson-threats-2-nudge = Où jouerait Bleu si c’était son tour ?
lesson-threats-3-teach = Vérifiez chaque impasse voisine d’un pion rouge dont la racine dépend. Une menace peut être loin du dernier coup.
lesson-threats-3-praise = { -fact(id: 1, says: "Bleu menaçait de gagner en f7") }. Maintenant, { -fact(id: 2, says: "g7 est définitif") }, il est à vous, et { -fact(id: 3, says: "vous menacez de gagner en e3") }.
lesson-threats-3-nudge = Regardez le coin en haut à droite.
lesson-threats-4-teach = Choisissez bien : { -fact(id: 1, says: "Bleu menace de gagner sur chacun des deux bourgeons éclairés") }. Occuper un bourgeon ferme aussi ses voisins, ce qui peut aider Bleu.
lesson-threats-4-praise = Vous { -fact(id: 2, says: "avez fermé a5") } et { -fact(id: 3, says: "pris la racine") }. Jouer en a5 aurait rendu a7 définitif, et { -fact(id: 4, says: "Bleu aurait gagné") }.
lesson-threats-4-nudge = Fermez a5 au lieu de l’occuper.
lesson-threats-5-teach = Méfiez-vous d’un coup qui fermerait un bourgeon dont vous avez besoin. La racine est à Rouge grâce au pion éclairé, et un seul bourgeon peut encore le prendre.
lesson-threats-5-praise = { -fact(id: 1, says: "Rouge menaçait de gagner sur chacune des deux cases éclairées") }, en fermant votre bourgeon. Vous { -fact(id: 2, says: "avez pris la racine") } à temps, et { -fact(id: 3, says: "fermé les cases éclairées") }.
lesson-threats-5-nudge = Utilisez votre bourgeon avant que Rouge ne le ferme.

## Claim and close

lesson-claim-and-close-title = Prendre et fermer
lesson-claim-and-close-summary = Prenez la racine d’un coup qui ferme aussi un bourgeon utile à votre adversaire.
lesson-claim-and-close-1-teach = Deux bourgeons prendraient le pion éclairé, et la racine avec lui. Choisissez celui qui fait coup double.
lesson-claim-and-close-1-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé b1") }, son seul autre côté, donc { -fact(id: 3, says: "vous pouvez forcer le gain") }. Si vous aviez joué a3, { -fact(id: 4, says: "Bleu pouvait forcer le gain") }.
lesson-claim-and-close-1-nudge = Quelle prise protège aussi le côté libre de la racine ?
lesson-claim-and-close-2-teach = Reprenez la racine, tout en fermant un bourgeon de Rouge. Son dernier coup n’a rien fermé : c’est votre chance.
lesson-claim-and-close-2-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }, où Rouge comptait attaquer. Maintenant, { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-claim-and-close-2-nudge = Rouge aimerait jouer c3. Prenez la racine et fermez ce bourgeon.
lesson-claim-and-close-3-teach = Choisissez la prise qui laisse le moins de réponses à Rouge. Chaque pion rouge dont la racine dépend est une cible.
lesson-claim-and-close-3-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }. Rouge doit maintenant prendre votre nouveau pion, et { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-claim-and-close-3-nudge = Vous pouvez prendre a4 directement.
lesson-claim-and-close-4-teach = Prendre et fermer sert aussi en défense. { -fact(id: 1, says: "Bleu menace de gagner sur chacun des deux bourgeons éclairés") }, en fermant votre seul accès.
lesson-claim-and-close-4-praise = Vous { -fact(id: 2, says: "avez pris la racine") } et { -fact(id: 3, says: "fermé la case éclairée") } { -fact(id: 4, says: "sans ouvrir de nouveau bourgeon") }, le tout en un coup. Maintenant, { -fact(id: 5, says: "vous pouvez forcer le gain") }.
lesson-claim-and-close-4-nudge = Prenez a7 tant qu’il en est temps.
lesson-claim-and-close-5-teach = Regardez les trois bourgeons du coin en bas à gauche. Qui y joue en premier décide lesquels restent ouverts.
lesson-claim-and-close-5-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé b1") }, alors que { -fact(id: 3, says: "Bleu menaçait de gagner en b1") }. Maintenant, { -fact(id: 4, says: "vous menacez de gagner en c1 et en c5") }.
lesson-claim-and-close-5-nudge = La racine est à Bleu à cause du pion a2. Prenez-le, et fermez un bourgeon.

## The staircase

lesson-staircase-title = L’escalier
lesson-staircase-summary = Quand les deux camps prennent et ferment, la branche monte en escalier. Voyez à qui revient la dernière marche.
lesson-staircase-1-teach = Bleu vient de prendre votre pion éclairé. Répondez en tournant : prenez la pointe de Bleu, et fermez le bourgeon voisin de votre pion.
lesson-staircase-1-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }. Si vous aviez continué tout droit, elle serait ouverte et { -fact(id: 3, says: "Bleu pourrait forcer le gain") }.
lesson-staircase-1-nudge = Prenez la pointe de Bleu par le côté.
lesson-staircase-2-teach = Tournez encore. Chaque marche force la suivante : la branche pousse en escalier, avec vos pions sur une même diagonale.
lesson-staircase-2-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé e4") }. Suivez votre diagonale des yeux : elle finit dans le coin, en g7.
lesson-staircase-2-nudge = Restez sur la diagonale.
lesson-staircase-3-teach = Lisez l’escalier jusqu’au bout avant de jouer. Le bord est proche : voyez à qui revient la dernière marche.
lesson-staircase-3-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé f5") }. Si Bleu joue f7, { -fact(id: 3, says: "vous gagnez en g7") }. Si Bleu joue g6, { -fact(id: 4, says: "vous gagnez en g7") } aussi.
lesson-staircase-3-nudge = Montez encore une marche sur la diagonale.
lesson-staircase-4-teach = Terminez l’escalier. Il reste deux bourgeons, et chacun ferme l’autre. La dernière marche est une impasse.
lesson-staircase-4-praise = Vous { -fact(id: 1, says: "n’avez ouvert aucun nouveau bourgeon") } : tout l’escalier est définitif. Voilà pourquoi une racine alignée avec deux coins opposés est si forte.
lesson-staircase-4-nudge = Prenez la pointe de Bleu.
lesson-staircase-5-teach = Rouge a continué tout droit au lieu de tourner. Quand votre adversaire rate une marche, prenez et fermez à sa place.
lesson-staircase-5-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }, la marche que Rouge a ratée. Maintenant, { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-staircase-5-nudge = Prenez la pointe de Rouge tout en fermant f6.

## Guarding the root

lesson-holding-title = Protéger la racine
lesson-holding-summary = Préférez un coup après lequel la racine est à vous, sans qu’on puisse la reprendre en un coup.
lesson-holding-1-teach = Cherchez un coup qui ne laisse à Bleu aucun moyen de prendre aussitôt la racine. La prendre est facile. La garder un tour l’est bien moins.
lesson-holding-1-praise = Vous { -fact(id: 1, says: "avez fermé f7") }, et deux de vos pions prennent maintenant g6. Bleu ne peut pas annuler les deux prises en un coup, donc { -fact(id: 2, says: "vous pouvez forcer le gain") }.
lesson-holding-1-nudge = Fermez le dernier bourgeon de la racine.
lesson-holding-2-teach = Faites une seconde prise sur une autre branche. { -fact(id: 1, says: "La racine est à vous") } grâce au pion éclairé, mais Rouge pourrait le prendre au prochain coup.
lesson-holding-2-praise = Vous { -fact(id: 2, says: "avez pris le pion éclairé") } : la racine est doublement à vous. Rouge ne peut répondre que sur une branche, et { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-holding-2-nudge = Prenez un deuxième enfant de la racine.
lesson-holding-3-teach = Renforcez la prise dont la racine dépend. Donnez au pion éclairé un second enfant rouge, et Bleu aura deux prises à annuler.
lesson-holding-3-praise = Vous avez renforcé votre prise et { -fact(id: 1, says: "fermé la case éclairée") }, le côté libre de la racine. Bleu n’a aucun accès, et { -fact(id: 2, says: "vous pouvez forcer le gain") }.
lesson-holding-3-nudge = Un même coup renforce la prise et ferme un bourgeon.
lesson-holding-4-teach = Ouvrez le moins de bourgeons possible, car chacun permet de reprendre. Ici, cinq coups prennent la racine.
lesson-holding-4-praise = Vous { -fact(id: 1, says: "avez pris la racine") } { -fact(id: 2, says: "sans ouvrir de nouveau bourgeon") } : Bleu n’a aucun accès. Maintenant, { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-holding-4-nudge = Lequel des cinq ouvre le moins de bourgeons ?
lesson-holding-5-teach = Dans le doute, jouez vers un bord ou un coin, où un pion ouvre peu de bourgeons. Au milieu, il peut en ouvrir trois.
lesson-holding-5-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé a2") } { -fact(id: 3, says: "sans ouvrir de nouveau bourgeon") }. Après b3, Bleu aurait eu trois façons de la reprendre.
lesson-holding-5-nudge = La racine est à Bleu à cause de b1.

## Two threats at once

lesson-two-threats-title = La double menace
lesson-two-threats-summary = Créez deux menaces qu’aucun coup ne pare à lui seul, puis exécutez celle qui reste.
lesson-two-threats-1-teach = Cherchez un coup qui change des bourgeons en impasses. Une menace se pare ; deux à la fois, pas toujours.
lesson-two-threats-1-praise = Maintenant, { -fact(id: 1, says: "vous menacez de gagner en a6 et en a7") }. Si Rouge occupe a7, cela ferme a6 et rend votre pion a5 définitif, donc { -fact(id: 2, says: "vous gagnez aussitôt") }.
lesson-two-threats-1-nudge = Faites du coin une impasse.
lesson-two-threats-2-teach = Attaquez la file de trois pions de Bleu : n’importe quel enfant rouge à l’abri les prend tous. Au bout, le pion éclairé a trois bourgeons.
lesson-two-threats-2-praise = Vous { -fact(id: 1, says: "avez pris la racine") }, et maintenant { -fact(id: 2, says: "vous menacez de gagner sur chacun des deux bourgeons éclairés") }. Bleu ne peut parer qu’une menace.
lesson-two-threats-2-nudge = Des trois bourgeons, jouez celui du milieu.
lesson-two-threats-3-teach = Prenez une pointe de face, et les bourgeons de ses deux côtés deviennent des menaces. Vous reverrez cette forme très souvent.
lesson-two-threats-3-praise = Vous { -fact(id: 1, says: "avez pris la racine") }, et { -fact(id: 2, says: "vous menacez de gagner en a3 et en c3") }. Si Bleu occupe a3, { -fact(id: 3, says: "vous gagnez en c3") }.
lesson-two-threats-3-nudge = Prenez b3 de face.
lesson-two-threats-4-teach = Menacez à la fois de fermer un bourgeon et de l’occuper. Sans son dernier bourgeon, votre pion éclairé serait à l’abri pour de bon.
lesson-two-threats-4-praise = Maintenant, { -fact(id: 1, says: "vous menacez de gagner sur chacun des deux bourgeons éclairés") } : un coup occupe votre dernier bourgeon, l’autre le ferme. Rouge ne peut pas parer les deux.
lesson-two-threats-4-nudge = Jouez pour que f1 devienne un bourgeon.
lesson-two-threats-5-teach = Éloignez vos menaces l’une de l’autre : elles seront plus dures à parer. Vous avez une occasion sur chacune de deux branches.
lesson-two-threats-5-praise = Vous { -fact(id: 1, says: "avez pris b1") } et { -fact(id: 2, says: "fermé d3") }. Maintenant, { -fact(id: 3, says: "vous menacez de gagner en b4 et en e1") }, de part et d’autre de l’arbre.
lesson-two-threats-5-nudge = Cherchez un coup qui aide à la fois c3 et la rangée du bas.
lesson-two-threats-6-teach = Défendez-vous par un coup qui crée ses propres menaces. Vous connaissez cette position : { -fact(id: 1, says: "Bleu menace de gagner sur le bourgeon éclairé") }.
lesson-two-threats-6-praise = Vous { -fact(id: 2, says: "avez fermé a7") }, et maintenant { -fact(id: 3, says: "vous menacez de gagner en b5 et en d7") }. Bleu ne peut parer qu’une menace.
lesson-two-threats-6-nudge = Fermez le bourgeon éclairé au lieu de l’occuper.

## A second front

lesson-second-front-title = Un second front
lesson-second-front-summary = Une branche de la racine suffit à Bleu, mais Rouge a besoin de toutes. Bleu lance donc de nouveaux combats.
lesson-second-front-1-teach = Quittez des yeux le dernier coup. Avec Bleu, une seule branche de la racine vous suffit, et elle peut être nouvelle.
lesson-second-front-1-praise = Ce coin était libre depuis le début, et { -fact(id: 1, says: "vous avez gagné") }. Si vous aviez monté la marche en f6, { -fact(id: 2, says: "Rouge pouvait forcer le gain") }.
lesson-second-front-1-nudge = Oubliez l’escalier. Regardez la racine.
lesson-second-front-2-teach = Ne combattez pas là où Rouge est fort. Rouge a pris le pion éclairé, et il est près de le rendre définitif.
lesson-second-front-2-praise = Votre nouvelle branche { -fact(id: 1, says: "a pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }. Rouge a maintenant deux combats à mener, et { -fact(id: 3, says: "vous pouvez forcer le gain") }.
lesson-second-front-2-nudge = La racine a un côté libre.
lesson-second-front-3-teach = Repartez de zéro. Cet escalier a pris un virage et tourne à l’avantage de Rouge, mais une racine au milieu a quatre côtés.
lesson-second-front-3-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé la case éclairée") }. Même si l’ancienne branche reste à Rouge, { -fact(id: 3, says: "vous pouvez forcer le gain") } avec celle-ci.
lesson-second-front-3-nudge = Laissez l’ancienne branche tranquille.
lesson-second-front-4-teach = Avec Rouge, protégez toutes les branches, même les plus calmes. Votre pion éclairé est un enfant de la racine : Bleu peut y lancer un combat.
lesson-second-front-4-praise = { -fact(id: 1, says: "Bleu menaçait de gagner en a5") }. Vous l’avez devancé et { -fact(id: 2, says: "avez fermé a6") }. Maintenant, { -fact(id: 3, says: "a4 est définitif") }, et { -fact(id: 4, says: "vous pouvez forcer le gain") }.
lesson-second-front-4-nudge = Mettez le pion éclairé à l’abri.
lesson-second-front-5-teach = Réglez d’abord le sort d’un côté libre de la racine. { -fact(id: 1, says: "La racine est à Bleu") } à cause du pion éclairé, mais ce combat peut attendre.
lesson-second-front-5-praise = Vous avez occupé le dernier côté de la racine et { -fact(id: 2, says: "fermé d7 et f7") }. Il ne reste qu’un combat, et { -fact(id: 3, says: "vous menacez de gagner en g7") }.
lesson-second-front-5-nudge = Comptez les côtés de la racine. Lequel est encore libre ?

## The last word

lesson-last-word-title = Le dernier mot
lesson-last-word-summary = Seule la dernière prise compte. Avant de jouer, voyez quels bourgeons votre pion ouvrirait.
lesson-last-word-1-teach = Vérifiez ce qu’ouvrirait chaque coup. Ici, plusieurs prennent la racine, mais certains sont empoisonnés : ils ouvrent une impasse à votre adversaire.
lesson-last-word-1-praise = Vous { -fact(id: 1, says: "n’avez ouvert aucun nouveau bourgeon") }, et { -fact(id: 2, says: "vous pouvez forcer le gain") }. Jouer a6 ou b7 ouvre le coin, et alors { -fact(id: 3, says: "Bleu gagne en a7") }.
lesson-last-word-1-nudge = N’ouvrez pas le coin à Bleu.
lesson-last-word-2-teach = Examinez les bourgeons un par un. Demandez-vous ce que chacun ouvrirait, et ce que Rouge pourrait y faire.
lesson-last-word-2-praise = Vous { -fact(id: 1, says: "avez fermé d6") }, ce qui ne laisse à Rouge que de mauvais coups. Jouer en d6 semble aussi bon, mais alors { -fact(id: 2, says: "Rouge gagne en c6") }.
lesson-last-word-2-nudge = Fermez d6.
lesson-last-word-3-teach = Ne laissez à votre adversaire qu’un bourgeon empoisonné. Personne ne pouvant passer, il lui faudra bien le jouer.
lesson-last-word-3-praise = Vous { -fact(id: 1, says: "avez fermé f1") }, donc { -fact(id: 2, says: "d1 est le seul bourgeon") }. Rouge doit le jouer, puis { -fact(id: 3, says: "vous gagnez en e1") }.
lesson-last-word-3-nudge = Ne laissez que d1 à Rouge.
lesson-last-word-4-teach = Cherchez le coup tranquille, même si la racine reste à Rouge pour l’instant. Trois de ces quatre bourgeons ouvrent une impasse à Rouge.
lesson-last-word-4-praise = Vous { -fact(id: 1, says: "n’avez ouvert aucun nouveau bourgeon") } : le poison est pour Rouge. Sur a7, répondez b7 et { -fact(id: 2, says: "vous gagnez") }. Sur g7, répondez f7 et { -fact(id: 3, says: "vous gagnez") }.
lesson-last-word-4-nudge = Trouvez le coup qui n’ouvre aucun nouveau bourgeon.
lesson-last-word-5-teach = Dans un couloir étroit, chaque coup est forcé. Comptez : à moi, à toi, à moi. Qui y a le dernier mot ?
lesson-last-word-5-praise = C’est vous qui finissez le couloir : a2, a1, b1. Bleu doit alors jouer g7, et { -fact(id: 1, says: "vous gagnez en g6") }. Si vous commencez par g7, { -fact(id: 2, says: "Bleu gagne en g6") }.
lesson-last-word-5-nudge = g7 prend la racine, mais qu’ouvre ce coup ?

## Waiting moves

lesson-waiting-moves-title = Les coups d’attente
lesson-waiting-moves-summary = Un coup sur une branche définitive ne prend pas la racine, mais ferme les bourgeons voisins. Jouez-en un quand tous les autres sont empoisonnés.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "Le pion éclairé est définitif") } : un coup sur sa branche ne peut pas prendre la racine. Il consomme un tour et ferme les bourgeons voisins. C’est un coup d’attente.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "Le bourgeon éclairé est le seul coup d’attente") }. Sur le plateau, ces bourgeons sont dessinés en creux. Y jouer, c’est presque passer son tour.
lesson-waiting-moves-1-nudge = Suivez la branche qui part du pion éclairé.
lesson-waiting-moves-2-teach = Évitez le bourgeon éclairé, qui est empoisonné. Il ouvre une impasse, et qui l’obtient décide de la partie.
lesson-waiting-moves-2-praise = Vous avez attendu, et maintenant { -fact(id: 1, says: "a7 est le seul bourgeon") }. Bleu doit le jouer, puis { -fact(id: 2, says: "vous gagnez en a6") }.
lesson-waiting-moves-2-nudge = Laissez Bleu jouer sur le bourgeon éclairé.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "La racine est à vous") } : il suffit de ne rien gâcher. L’un des deux bourgeons gâcherait tout.
lesson-waiting-moves-3-praise = { -fact(id: 2, says: "C’était un coup d’attente") }. Rouge doit jouer f1, puis { -fact(id: 3, says: "vous gagnez en g1") }.
lesson-waiting-moves-3-nudge = Quel bourgeon ouvrirait une impasse à Rouge ?
lesson-waiting-moves-4-teach = Patience. { -fact(id: 1, says: "La racine est à Bleu") }, et vous pourriez la prendre tout de suite. Il est plus difficile d’attendre.
lesson-waiting-moves-4-praise = Bleu doit maintenant jouer g7, et { -fact(id: 2, says: "vous gagnez en f7") }. Si vous prenez vous-même la racine par g7, { -fact(id: 3, says: "Bleu gagne en f7") }.
lesson-waiting-moves-4-nudge = Prendre la racine ouvre f7. Qui en profiterait ?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Les bourgeons éclairés sont les seuls coups d’attente") } : un pour chaque camp, semble-t-il. Mais voyez l’effet de chacun sur l’autre.
lesson-waiting-moves-5-praise = Vous { -fact(id: 2, says: "avez fermé g2") } : les deux bourgeons ne faisaient qu’un coup. Bleu doit jouer a2 ou b1, puis { -fact(id: 3, says: "vous gagnez en a1") }.
lesson-waiting-moves-5-nudge = Deux bourgeons côte à côte ne font qu’un coup d’attente.

## Counting waiting moves

lesson-counting-title = Compter les coups d’attente
lesson-counting-summary = Quand tous les autres coups sont empoisonnés, comptez les coups d’attente et laissez-en un nombre pair.
lesson-counting-1-teach = Gardez pour vous le dernier coup d’attente. Qui n’en a plus doit jouer le bourgeon éclairé, qui est empoisonné. Trois bourgeons alignés valent un coup ou deux.
lesson-counting-1-praise = Vous { -fact(id: 1, says: "avez fermé a5 et a7") }, donc { -fact(id: 2, says: "il ne reste aucun coup d’attente") }. Rouge doit jouer g2, puis { -fact(id: 3, says: "vous gagnez en g1") }.
lesson-counting-1-nudge = Épuisez les trois avec un seul pion.
lesson-counting-2-teach = Comptez aussi les bourgeons qu’un coup d’attente ouvrirait. Ici, c’est le bourgeon éclairé qui est empoisonné.
lesson-counting-2-praise = Vous { -fact(id: 1, says: "avez fermé f7") } : g7 ne s’ouvrira jamais, et { -fact(id: 2, says: "il ne reste aucun coup d’attente") }. Après f7, en revanche, { -fact(id: 3, says: "Bleu pouvait forcer le gain") }.
lesson-counting-2-nudge = L’un des deux offrirait un coup d’attente à Bleu.
lesson-counting-3-teach = Si vous ne pouvez pas épuiser les coups d’attente, laissez-en deux : un pour votre adversaire, et le dernier pour vous.
lesson-counting-3-praise = Maintenant, { -fact(id: 1, says: "il reste deux coups d’attente") } : a6 pour Bleu, puis a7 pour vous. Bleu doit jouer a1, et { -fact(id: 2, says: "vous gagnez en a2") }.
lesson-counting-3-nudge = Pour chaque coup d’attente, comptez combien il en resterait.
lesson-counting-4-teach = Laissez un nombre pair de coups d’attente. Repérez d’abord le bourgeon empoisonné, puis essayez de tête chaque coup d’attente.
lesson-counting-4-praise = Maintenant, { -fact(id: 1, says: "il reste deux coups d’attente") } : b7, puis a7. Si vous aviez joué a6, { -fact(id: 2, says: "il ne resterait qu’un coup d’attente") }, et { -fact(id: 3, says: "Rouge pourrait forcer le gain") }.
lesson-counting-4-nudge = g7 est empoisonné. Laissez exactement deux coups d’attente.
lesson-counting-5-teach = Comptez les coups, pas les bourgeons. Un bourgeon isolé vaut un coup, et deux bourgeons côte à côte aussi.
lesson-counting-5-praise = Les bourgeons éclairés se ferment l’un l’autre : { -fact(id: 1, says: "il reste deux coups d’attente") }, et non trois. Le dernier est pour vous, et { -fact(id: 2, says: "vous pouvez forcer le gain") }.
lesson-counting-5-nudge = c6 est empoisonné. Qu’ouvrirait a2 ?
lesson-counting-6-teach = Comptez les coups d’attente de chaque zone, puis faites le total. Le couloir qui part du bourgeon éclairé fait trois coups de long.
lesson-counting-6-praise = Vous { -fact(id: 1, says: "avez fermé g5") } et { -fact(id: 2, says: "ouvert g7") }. Avec les trois du couloir, { -fact(id: 3, says: "il reste quatre coups d’attente") }, et { -fact(id: 4, says: "vous pouvez forcer le gain") }.
lesson-counting-6-nudge = Laissez-en un nombre impair en haut, à ajouter aux trois autres.

## The root and the switch

lesson-root-and-switch-title = La racine et l’échange
lesson-root-and-switch-summary = En 7×7, soyez Rouge si la racine est alignée avec deux coins opposés, et Bleu sinon.
lesson-root-and-switch-1-teach = Imaginez où finirait un escalier parti de la racine. Rouge a besoin qu’il finisse dans un coin. Les deux lignes qui relient les coins opposés sont les grandes diagonales.
lesson-root-and-switch-1-praise = Sur ce plateau, { -fact(id: 1, says: "Rouge peut forcer le gain si la racine est sur une grande diagonale") }, et { -fact(id: 2, says: "Bleu peut forcer le gain avec toute autre racine") }.
lesson-root-and-switch-1-nudge = Imaginez un X tracé de coin en coin.
lesson-root-and-switch-2-teach = Avec Bleu, regardez d’abord où est la racine. Le centre paraît exposé, avec un bourgeon sur chacun de ses quatre côtés.
lesson-root-and-switch-2-praise = Le centre est sur les deux grandes diagonales, donc { -fact(id: 1, says: "Rouge peut forcer le gain") }. Ce n’est pas facile, mais Rouge est le bon camp.
lesson-root-and-switch-2-nudge = La racine est-elle alignée avec deux coins opposés ?
lesson-root-and-switch-3-teach = Voyez si le bord est assez sûr pour Rouge. Une racine n’y a que trois côtés à protéger.
lesson-root-and-switch-3-praise = Cette racine est hors des grandes diagonales, donc { -fact(id: 1, says: "Bleu peut forcer le gain") }. Commencez par le bourgeon éclairé, et cherchez des impasses le long du bord.
lesson-root-and-switch-3-nudge = La racine est-elle alignée avec deux coins opposés ?
lesson-root-and-switch-4-teach = Vérifiez les deux grandes diagonales. On oublie facilement celle qui descend de gauche à droite.
lesson-root-and-switch-4-praise = La racine est sur la ligne éclairée, donc { -fact(id: 1, says: "Rouge peut forcer le gain") }. Vous avez choisi le bon camp avant le premier combat.
lesson-root-and-switch-4-nudge = Suivez la ligne qui relie a7 à g1.
lesson-root-and-switch-5-teach = Regardez bien : presque dessus, c’est à côté. À une case de la diagonale, un escalier finit sur le bord, et non dans le coin.
lesson-root-and-switch-5-praise = La racine est à côté de la diagonale, pas dessus, donc { -fact(id: 1, says: "Bleu peut forcer le gain") }. Le bourgeon éclairé est un bon début parmi d’autres.
lesson-root-and-switch-5-nudge = La diagonale passe par b2 et c3.
lesson-root-and-switch-6-teach = Quand vous posez la racine, votre adversaire choisit sa couleur. Face à quelqu’un qui échange toujours, vous pouvez décider d’être Bleu.
lesson-root-and-switch-6-praise = En cas d’échange, le bon camp est pour vous : { -fact(id: 1, says: "Bleu peut forcer le gain si la racine est hors des grandes diagonales") }. En 9×9, b2 semble la racine la plus équilibrée.
lesson-root-and-switch-6-nudge = Évitez les deux grandes diagonales.

## Roots on larger boards

lesson-big-roots-title = La racine sur grand plateau
lesson-big-roots-summary = Les grandes diagonales semblent toujours les meilleures pour Rouge. Sachez distinguer les racines prouvées des bons paris.
lesson-big-roots-1-teach = Une racine est résolue quand un ordinateur a vérifié toutes les défenses. En 9×9, la plupart le sont, mais huit seulement en faveur de Rouge. Les plus simples ont le moins de côtés à protéger.
lesson-big-roots-1-praise = En 9×9, { -fact(id: 1, says: "Rouge peut forcer le gain si la racine est dans un coin") }. D’après une preuve bien plus longue, { -fact(id: 2, says: "Rouge peut aussi forcer le gain depuis c3, c7, g3 et g7") }.
lesson-big-roots-1-nudge = Allez tout au bout d’une grande diagonale.
lesson-big-roots-2-teach = Si près du centre, cette racine paraît forte. Mais vérifiez les grandes diagonales avant de choisir, comme en 7×7.
lesson-big-roots-2-praise = Elle est à une case de chacune des lignes éclairées. En 9×9 aussi, { -fact(id: 1, says: "Bleu peut forcer le gain si la racine est hors des grandes diagonales") }.
lesson-big-roots-2-nudge = La racine est-elle alignée avec deux coins opposés ?
lesson-big-roots-3-teach = Vous avez choisi de rester Bleu, et la racine offre quatre bourgeons. Pour bien commencer, portez le combat vers le bord, où la place manque.
lesson-big-roots-3-praise = Vous { -fact(id: 1, says: "avez pris la racine") }, et { -fact(id: 2, says: "vous pouvez forcer le gain") }. La route est longue, mais c’est ainsi que commence la preuve de l’ordinateur.
lesson-big-roots-3-nudge = Le bord gauche n’est qu’à deux cases.
lesson-big-roots-4-teach = Dans un coin, la racine semble à l’étroit, avec deux bourgeons seulement. Mais ce sont aussi les deux seuls côtés que Rouge doit protéger.
lesson-big-roots-4-praise = Un coin est sur une grande diagonale, et ici, nul besoin de deviner : { -fact(id: 1, says: "Rouge peut forcer le gain") }.
lesson-big-roots-4-nudge = Qui les grandes diagonales favorisaient-elles en 7×7 ?
lesson-big-roots-5-teach = Quand vous posez la racine, votre adversaire choisit sa couleur. Si la racine est résolue, il lui suffit de choisir le bon camp. Posez-lui plutôt un vrai problème.
lesson-big-roots-5-praise = En 9×9, { -fact(id: 1, says: "les cases éclairées sont les seules racines non résolues") }. Pour l’ordinateur, { -fact(id: 2, says: "b2 semble la plus équilibrée") }, avec b8, h2 et h8.
lesson-big-roots-5-nudge = Restez sur une grande diagonale, juste à côté d’un coin ou près du centre.
lesson-big-roots-6-teach = Sur un grand plateau, l’œil se trompe vite : comptez. Une racine est sur une grande diagonale quand elle est à égale distance des deux bords les plus proches.
lesson-big-roots-6-praise = Deux cases d’un côté et trois de l’autre : elle n’y est pas, donc { -fact(id: 1, says: "Bleu peut forcer le gain") }.
lesson-big-roots-6-nudge = Comptez les cases éclairées à droite, puis celles du dessous.

## Reading a staircase

lesson-long-staircase-title = Lire un escalier
lesson-long-staircase-summary = Ne comptez pas les marches. Suivez votre diagonale des yeux, et voyez où elle rejoint le bord.
lesson-long-staircase-1-teach = Inutile de lire un escalier coup par coup. Vos marches tombent toutes sur une même diagonale. Les deux prochaines sont éclairées : poursuivez cette ligne.
lesson-long-staircase-1-praise = Si Bleu continue de monter, voici la fin. Votre marche dans le coin { -fact(id: 1, says: "n’a ouvert aucun nouveau bourgeon") }, donc { -fact(id: 2, says: "vous avez gagné") }.
lesson-long-staircase-1-nudge = Viennent ensuite g7 et h6. Continuez dans ce sens.
lesson-long-staircase-2-teach = Lisez l’escalier, puis fiez-vous à votre lecture. La fin est encore loin, mais voyez où mène votre diagonale.
lesson-long-staircase-2-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé e4") }, en route vers i1. Bleu peut quitter l’escalier, mais { -fact(id: 3, says: "vous pouvez forcer le gain") } quand même.
lesson-long-staircase-2-nudge = Votre diagonale finit dans un coin : ne la quittez pas.
lesson-long-staircase-3-teach = La première marche donne la direction. Les deux bourgeons éclairés prennent et ferment, mais lancent des escaliers différents. Lisez chacun jusqu’au bord.
lesson-long-staircase-3-praise = Si Bleu continue de monter, le coin est pour vous. Alors { -fact(id: 1, says: "g4 est définitif") }, et { -fact(id: 2, says: "g4 est à vous") } pour de bon. L’autre chemin finit en e1.
lesson-long-staircase-3-nudge = Tracez une ligne depuis la racine, par chaque bourgeon éclairé.
lesson-long-staircase-4-teach = Tous les escaliers ne finissent pas dans un coin. Suivez de nouveau la diagonale de vos pions rouges, et voyez où va celui-ci.
lesson-long-staircase-4-praise = Ce n’est pas un coin : votre marche { -fact(id: 1, says: "a ouvert i8") }, et { -fact(id: 2, says: "la partie continue") }. À lui seul, cet escalier ne rend rien définitif.
lesson-long-staircase-4-nudge = Vos prochaines marches sont f4 et g5. Continuez dans ce sens.
lesson-long-staircase-5-teach = L’escalier a atteint le bord, et Bleu a pris votre dernière marche. Là-haut, il n’y a plus de bourgeon à fermer : regardez de nouveau tout l’arbre.
lesson-long-staircase-5-praise = Vous { -fact(id: 1, says: "avez pris la racine") } et { -fact(id: 2, says: "fermé b1") }, et { -fact(id: 3, says: "vous pouvez forcer le gain") }. Si vous aviez poursuivi en i9, { -fact(id: 4, says: "Bleu pouvait forcer le gain") }.
lesson-long-staircase-5-nudge = Prenez et fermez au pied de l’escalier.
lesson-long-staircase-6-teach = D’autres pions peuvent tenir lieu de coin. Votre nouvel escalier rejoint le bord près du pion éclairé. Votre marche y ouvrirait-elle un bourgeon ?
lesson-long-staircase-6-praise = Maintenant, { -fact(id: 1, says: "vous pouvez forcer le gain") }. Si Bleu continue de monter, voici la fin : votre marche en d9 { -fact(id: 2, says: "n’a ouvert aucun nouveau bourgeon") }, donc { -fact(id: 3, says: "vous avez gagné") }.
lesson-long-staircase-6-nudge = Montez la marche suivante sur la diagonale de h5 à d9.

## The mirror

lesson-mirror-title = Le miroir
lesson-mirror-summary = Quand la racine est sur une grande diagonale, deux branches jumelles sont à des camps opposés. Copier profite donc à Bleu.
lesson-mirror-1-teach = Imaginez un miroir le long de la diagonale éclairée. Chaque case a sa jumelle de l’autre côté. Jusqu’ici, vous avez répondu à chaque coup sur la case jumelle.
lesson-mirror-1-praise = Facile, mais regardez : { -fact(id: 1, says: "la racine est à Bleu") }. Deux branches jumelles sont à des camps opposés, et Rouge a besoin des deux, donc { -fact(id: 2, says: "copier jusqu’au bout fait perdre") }.
lesson-mirror-1-nudge = Depuis d7, allez droit au miroir, puis aussi loin de l’autre côté.
lesson-mirror-2-teach = Avec Rouge, il faut cesser de copier à temps. Cherchez un coup que Bleu ne peut pas imiter. Un bourgeon sur l’axe du miroir n’a pas de jumeau.
lesson-mirror-2-praise = Vous { -fact(id: 1, says: "n’avez ouvert aucun nouveau bourgeon") }, et { -fact(id: 2, says: "vous avez gagné") }. Si vous aviez encore copié Bleu, en i8, { -fact(id: 3, says: "Bleu pouvait forcer le gain") }.
lesson-mirror-2-nudge = Deux bourgeons sont sur l’axe du miroir. L’un est une impasse.
lesson-mirror-3-teach = Cette fois, vous êtes Bleu, et Rouge vient de cesser de vous copier. Renversez les rôles : rétablissez la symétrie des bourgeons, avec Rouge au trait.
lesson-mirror-3-praise = { -fact(id: 1, says: "C’était un coup d’attente") }. Rouge doit maintenant jouer en premier. Une seule des deux branches jumelles vous suffit, donc { -fact(id: 2, says: "vous pouvez forcer le gain en copiant") }.
lesson-mirror-3-nudge = Un seul bourgeon est sur l’axe du miroir.
lesson-mirror-4-teach = Dans un miroir, qui joue en premier se fait copier. Trouvez le coup de réserve qui passe la main à Rouge. Il peut ouvrir des bourgeons, pourvu qu’ils soient jumeaux.
lesson-mirror-4-praise = Vous { -fact(id: 1, says: "avez ouvert e6 et f5") }, qui sont jumeaux, comme a8 et h1. Quel que soit le choix de Rouge, { -fact(id: 2, says: "vous pouvez forcer le gain en copiant") }.
lesson-mirror-4-nudge = Laissez les jumeaux tranquilles, et jouez sur l’axe du miroir.
lesson-mirror-5-teach = Les bourgeons étaient tous symétriques avant que Rouge ne joue a7. Ne lancez pas votre propre combat : rétablissez simplement le miroir.
lesson-mirror-5-praise = Vous avez répondu à a7 sur la case jumelle, et { -fact(id: 1, says: "vous pouvez forcer le gain en copiant") }. Deux cases jumelles ne se touchent jamais : le coup de Rouge ne peut pas fermer la vôtre.
lesson-mirror-5-nudge = Depuis a7, allez droit au miroir, puis aussi loin de l’autre côté.
lesson-mirror-6-teach = Le miroir fonctionne sur tous les plateaux, quelle que soit la place restante. Les bourgeons étaient symétriques avant le coup de Rouge : vous n’avez rien à calculer.
lesson-mirror-6-praise = Maintenant, { -fact(id: 1, says: "vous pouvez forcer le gain en copiant") }. Voici une fin possible : Rouge a choisi chaque coup, vous avez joué son jumeau, et { -fact(id: 2, says: "vous avez gagné") }.
lesson-mirror-6-nudge = Depuis i3, allez droit au miroir, puis aussi loin de l’autre côté.

## The Puzzles tab

puzzles = Problèmes
puzzle-fetching = Chargement des problèmes…
puzzle-not-fetched = Les problèmes ne sont pas arrivés
puzzle-file-missing = Leur téléchargement a échoué. Vérifiez votre connexion. Une fois chargés, ils fonctionnent aussi hors ligne.
puzzle-file-damaged = Le fichier envoyé par ce site est endommagé à la ligne { $line }.
puzzle-your-rating = Votre classement en problèmes
puzzle-total = { $solved ->
        [0] { $all } problèmes à résoudre
        [one] { $solved } résolu sur { $all }
       *[other] { $solved } résolus sur { $all }
    }
puzzle-next = Problème suivant
puzzle-by-grade = Par difficulté
puzzle-by-idea = Par motif : choisissez lequel travailler
puzzle-count = { $solved } sur { $all }
puzzle-grade = { $grade ->
        [1] Initiation
        [2] Facile
        [3] Corsé
        [4] Difficile
       *[5] Diabolique
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Vos motifs les plus forts et les plus faibles
puzzle-idea-rating = Classement { $rating }
puzzle-idea-scale = Le point est votre classement dans ce motif. Le trait est votre classement général en problèmes, { $rating }.
puzzle-practise = Travailler « { $idea } »
puzzle-mistakes = Vos erreurs
puzzle-mistakes-none = Aucune à revoir
puzzle-mistakes-due = { $count } à revoir
puzzle-mistakes-next = { $days ->
        [1] La suite demain
       *[other] La suite dans { $days } jours
    }
puzzle-mistakes-left = { $count ->
        [0] Fini pour aujourd’hui
       *[other] Encore { $count }
    }
puzzle-mistakes-done = Rien à revoir aujourd’hui. Une erreur revient après un jour ou plus, pour voir si la leçon est retenue.
puzzle-mistakes-empty = Les gains manqués dans vos parties et les problèmes ratés reviendront ici.
puzzle-comes-back = { $days ->
        [1] Cette position reviendra demain.
       *[other] Cette position reviendra dans { $days } jours.
    }
puzzle-learned = Vous maîtrisez cette position : elle ne reviendra plus.

## The three-minute run

puzzle-run = Sprint de 3 minutes
puzzle-run-best = { $best ->
        [0] Contre la montre
       *[other] Record : { $best }
    }
puzzle-run-rules = Dans chaque problème, il suffit de trouver le coup gagnant. Trois fautes mettent fin au sprint. Le chrono part à votre premier coup.
puzzle-run-score = Score : { $score }
puzzle-run-strikes = Fautes : { $strikes } sur { $most }
puzzle-run-right = Exact !
puzzle-run-answer = Ici, le coup gagnant était { $square }.
puzzle-run-over = { $time ->
        [yes] Temps écoulé. Votre score : { $score }
       *[no] Trois fautes. Votre score : { $score }
    }
puzzle-run-record = C’est votre nouveau record !
puzzle-run-to-beat = { $best ->
        [0] Les premiers sont les plus faciles : regardez-les bien.
       *[other] Votre record est de { $best }.
    }
puzzle-run-again = Recommencer
puzzle-run-ended = Sprint arrêté. Votre score : { $score }
puzzle-run-end = Arrêter
puzzle-run-leave-question = Arrêter ce sprint ?
puzzle-run-leave-warning = Votre score actuel comptera quand même.

## The daily puzzle

puzzle-daily = Problème du jour
puzzle-daily-solved = Résolu aujourd’hui
puzzle-daily-shown = Un autre vous attend demain
puzzle-streak = Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
puzzle-share = Partager
puzzle-shared = { $slips ->
        [0] Problème du jour QBF, { $date } : résolu sans faute.
        [one] Problème du jour QBF, { $date } : résolu après { $slips } faute.
       *[other] Problème du jour QBF, { $date } : résolu après { $slips } fautes.
    } Jours d’affilée : { $days }.
puzzle-calendar = Calendrier
puzzle-streak-now = { $days ->
        [0] Résolvez-les le jour même pour lancer une série.
        [one] Votre série est d’un jour.
       *[other] Votre série est de { $days } jours.
    }
puzzle-month-earlier = Mois précédent
puzzle-month-later = Mois suivant
puzzle-month-solved = Résolus le jour même : { $solved }. Résolus plus tard : { $late }.
puzzle-play-day = Jouer le { $date }
puzzle-day-solved = Résolu
puzzle-day-late = Résolu plus tard
puzzle-day-shown = Solution vue
puzzle-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[other] décembre
    }
puzzle-month = { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[other] Décembre { $year }
    }
puzzle-weekday = { $day ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[other] Di
    }

## A puzzle

puzzle = Problème
puzzle-task = { $colour } joue et gagne
puzzle-task-detail = Trouvez le seul coup gagnant.
puzzle-task-again = Vous avez déjà fait une erreur ici. Trouvez un coup gagnant.
puzzle-task-late = C’était le problème du { $date } : il ne comptera pas pour votre série.
puzzle-task-hold = { $colour } joue et résiste
puzzle-task-hold-detail = { $opponent } devrait gagner, mais compliquez-lui la tâche. Trouvez la défense qui tient le plus longtemps.
puzzle-task-choose = Échanger ou rester Bleu ?
puzzle-task-choose-detail = Rouge a posé la racine. Choisissez le camp qui gagne avec un jeu parfait.
puzzle-task-judge = À { $colour } de jouer. Qui gagne ?
puzzle-task-judge-detail = La case de la racine indique qui gagnait. Le dernier coup a-t-il tout gâché ?
puzzle-task-count = L’escalier de Rouge doit finir dans un coin. Il lui faut donc la racine sur une grande diagonale, à égale distance des deux bords les plus proches.
puzzle-side-wins = { $side } gagne
puzzle-switch = Devenir Rouge
puzzle-stay = Rester Bleu
puzzle-no-move = Il n’y a pas de coup à trouver ici. Choisissez un camp avec les boutons.
puzzle-hollow-buds = Vous pouvez aussi jouer sur un bourgeon creux. Il ne prend pas la racine, mais il ferme les bourgeons voisins.
puzzle-crosses = Une croix marque un bourgeon qui se ferme.
puzzle-keep-going = Bien. Continuez
puzzle-answered = { $opponent } a répondu en { $reply }. Vous pouvez toujours forcer le gain.
puzzle-replied = { $opponent } a répondu en { $reply }.
puzzle-copy = Chaque bourgeon avait un jumeau de l’autre côté des pointillés : il suffit de copier pour gagner.
puzzle-still-there = Vous pouvez toujours forcer le gain.
puzzle-looking = Recherche de la solution…
puzzle-thinking = { $opponent } réfléchit…
puzzle-loses = Ce coup perd
puzzle-loses-sooner = Ce coup perd plus vite
puzzle-wins-next-turn = Quoi que vous fassiez, { $opponent } gagne au plus tard au prochain tour.
puzzle-wrong-side = Ce camp perd
puzzle-ended = Cela a mis fin à la partie, et la racine est à { $opponent }.
puzzle-solved = Résolu !
puzzle-solved-daily = { $days ->
        [one] Résolu ! Votre série commence
       *[other] Résolu ! { $days } jours d’affilée
    }
puzzle-solved-late = Résolu ! C’était le problème du { $date }
puzzle-solved-shown = Résolu, avec la solution
puzzle-held = Tout autre coup perd en deux tours au plus.
puzzle-mirrored = Ensuite, chaque bourgeon avait un jumeau : Bleu pouvait gagner rien qu’en copiant.
puzzle-climbed = C’était une marche d’un escalier.
puzzle-show-why = Pourquoi ?
puzzle-twins = Chaque bourgeon a alors un jumeau, qui porte la même lettre. Bleu gagne en copiant.
puzzle-stairs-top = C’est la dernière marche de l’escalier éclairé.
puzzle-stairs-won = Si les deux camps continuent de monter l’escalier, vous gagnez en { $top }.
puzzle-stairs-lost = Quittez l’escalier à temps, car monter jusqu’en { $top } perd.
puzzle-stairs-open = Cette marche conserve votre gain, même si l’escalier s’arrête en { $top } avant que la racine soit définitive.
puzzle-stairs-lit = L’escalier déjà monté est éclairé.
puzzle-can-wait = La racine est déjà à vous, vous pouvez donc attendre.
puzzle-root-on = En { $size }, Rouge peut forcer le gain avec toute racine sur une grande diagonale, comme { $root }.
puzzle-root-corner = En { $size }, Rouge peut forcer le gain depuis un coin comme { $root }, au bout d’une grande diagonale.
puzzle-root-off = En { $size }, Bleu peut forcer le gain contre toute racine hors des grandes diagonales, comme { $root }.
puzzle-first-move = On peut commencer par { $square }.
puzzle-last-move-kept = Le dernier coup de { $winner } a conservé ce gain.
puzzle-has-winning-move = { $winner } a toujours un coup gagnant.
puzzle-root-thrown = { $loser } gagnait donc, avant que { $square } ne gâche tout.
puzzle-missed-move = { $square } aurait conservé le gain
puzzle-rating-brief = Votre classement : { $rating } ({ $change })
puzzle-rating-same = Votre classement reste à { $rating }.
puzzle-left = Ce problème compte comme un échec, et votre classement passe à { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Votre classement monte de { $by } et passe à { $rating }.
       *[no] Votre classement baisse de { $by } et passe à { $rating }.
    }
puzzle-play-it-out = Jouer la suite
puzzle-best-play = { $winner } gagne avec un jeu parfait
puzzle-playing-out = L’ordinateur joue les deux camps.
puzzle-played-out = L’ordinateur a joué les deux camps, et { $winner } a gagné.
puzzle-hint = Indice
puzzle-hint-question = Demander un indice ?
puzzle-hint-warning = Si vous le résolvez ensuite, votre classement sera de { $hinted } au lieu de { $clean }. Le quitter comptera comme un échec.
puzzle-hint-cost = Sans l’indice, il serait de { $clean }.
puzzle-hint-root = Une racine sur les pointillés favorise Rouge. Toute autre favorise Bleu.
puzzle-hint-last-move = Cela indique qui gagnait. Vérifiez maintenant le dernier coup.
puzzle-hint-stairs = Suivez l’escalier éclairé. Quel bourgeon est sa prochaine marche, et où finirait-il ?
puzzle-hint-mirror = Les pointillés sont un miroir. Jouez pour que chaque bourgeon ait un jumeau de l’autre côté.
puzzle-shortlist = Comparez { $squares }. L’un de ces coups est le bon.
puzzle-answer = Solution
puzzle-play-answer = Jouez ce coup pour continuer.
puzzle-show-warning = Il ne comptera pas comme résolu, mais vous pourrez le retenter dans « Vos erreurs ».
puzzle-show-cost = Votre classement passera de { $before } à { $after }.
puzzle-show-warning-daily = Le problème du jour ne comptera pas comme résolu, ce qui met fin à une série.
puzzle-show-warning-mistake = Cette position reviendra demain.
puzzle-learn-idea = Voir la leçon
puzzle-lesson = Leçon
puzzle-review = Bilan

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = la case est hors du plateau { $size }
illegal-taken = la case est occupée
illegal-touches-none = la case ne touche aucun pion
illegal-touches-several = la case touche plusieurs pions
illegal-switch = l’échange n’est permis que juste après la racine
illegal-game-over = la partie est déjà finie

## Why a record cannot be read

unread-too-large = le texte dépasse 1 Mo, c’est trop pour une notation
unread-not-text = ce n’est pas un fichier texte, donc pas une notation
unread-no-game = aucune partie trouvée : il faut des coups comme « e5 d5 », un lien ou du JSON d’Abstract Play
unread-several-games = il y a ici plusieurs parties : donnez-en une à la fois
unread-other-game = c’est la notation d’une partie de « { $name } », pas de QBF
unread-bad-size = taille « { $text } » : la taille du plateau doit être 7, 9, 11 ou 13
unread-notation = l’en-tête « Notation: { $name } » n’est pas reconnu : la seule valeur admise est « variations and notes »
unread-two-sizes = la notation donne deux tailles de plateau, { $first } et { $second }
unread-other-size = la notation donne la taille { $own }, alors que la taille demandée est { $asked }
unread-json = le JSON est illisible : { $detail }
unread-json-stack = le JSON est illisible : son champ « stack » ne commence pas par le plateau vide
unread-json-variant = le JSON est illisible : la variante « { $name } » est inconnue
unread-json-switch = le JSON est illisible : « { $text } » ne dit pas si les joueurs ont échangé les couleurs
unread-json-unknown = ce JSON n’est pas reconnu : il n’a pas de champ « moves » et n’est pas un état de partie d’Abstract Play
unread-archive = il y a ici plusieurs parties : l’archive contient { $games } parties de QBF, donnez-en une à la fois
unread-archive-too-large = l’archive contient { $games } parties de QBF, et on ne peut en lire que { $limit } au plus
unread-archive-of-others = { $games ->
        [1] la seule partie de cette archive n’est pas une partie de QBF
       *[other] aucune des { $games } parties de cette archive n’est une partie de QBF
    }
unread-unpaired = les variantes et les notes contiennent un signe « { $mark } » non apparié
unread-move = coup { $number } dans l’ordre de jeu, « { $text } » : { $cause }
unread-move-of-variation = coup { $number } d’une variante, « { $text } » : { $cause }

## What is wrong with one of its moves

bad-move-unreadable = ce n’est pas un coup (un coup est une case comme e5, ou swap, ou resign)
bad-move-interruption = ce n’est pas un coup, alors que d’autres coups suivent
bad-move-off-assumed-board = la case est hors du plateau 9×9 (faute de taille indiquée, 9 a été retenu)
bad-move-stray-number = ce n’est ni un coup ni le numéro du coup suivant
bad-move-misnumbered = il porte le numéro { $number } : il y a donc un coup en moins ou en trop avant lui
bad-move-resigns-out-of-turn = seul le camp au trait peut abandonner, et c’est { $colour }
bad-move-timeout-out-of-turn = seul le camp au trait peut perdre au temps, et c’est { $colour }
bad-move-timeout-in-variation = seule la partie elle-même peut être perdue au temps

## The limits of variations

variations-unknown-position = cette position ne figure pas dans les variantes
variations-too-many-moves = les variantes peuvent contenir au plus { $limit } coups
variations-note-too-long = une note peut contenir au plus { $limit } caractères, et l’ensemble des notes { $total }

## What the reader assumed or left out

reading-size-assumed = faute de taille indiquée, le plateau 9×9 est retenu
reading-size-guessed = le { $side } placé avant le premier coup a été lu comme la taille du plateau
reading-skipped = { $lines ->
        [one] la ligne « { $text } » n’a pas été lue comme des coups
       *[other] { $lines } lignes, dont « { $text } », n’ont pas été lues comme des coups
    }
reading-labelled = ce qui suit « { $label } » a été lu comme des coups
reading-link-cut-short = le lien se termine par « … » : ses derniers coups manquent peut-être
reading-stopped = la partie s’est arrêtée avant la fin ({ $why }) : elle est laissée en l’état
reading-resigned-out-of-turn = { $loser } a abandonné pendant le tour de { $mover } : la partie est laissée en l’état
reading-result-differs = la notation donne { $winner } gagnant, mais ses coups ne le confirment pas
reading-exploration-left-out = seule la ligne principale a été lue, sans les autres variantes du Playground
reading-games-left-out = { $games ->
        [one] une partie de l’archive a été écartée : { $cause }
       *[other] { $games } parties de l’archive ont été écartées. Dans la première, { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = Copié dans le presse-papiers.
clipboard-empty = Copiez d’abord quelque chose : le presse-papiers ne contient aucun texte.
file-saved = Enregistré sous { $file }.
file-not-saved = Impossible d’enregistrer le fichier : { $cause }.
file-nothing-saved = Rien n’a été enregistré.
file-not-opened = Impossible d’ouvrir { $file } : { $cause }.
file-no-chooser = Collez plutôt le texte du fichier. Ce système n’a pas de sélecteur de fichiers.

## Why nothing can be saved

storage-denied = Ce navigateur refuse le stockage ici.
storage-full = Le stockage est plein ou verrouillé.
store-no-folder = Lancez QBF avec --data-dir. Il n’a trouvé aucun dossier personnel où enregistrer.
store-in-use = QBF est déjà lancé. Fermez l’autre instance, et celle-ci enregistrera.
store-not-copied = Impossible de lire { $file }, car sa copie a échoué : { $cause }.
store-damaged = Le fichier { $file } est endommagé.
store-not-open = Impossible d’ouvrir les données enregistrées.
store-not-written = Impossible d’écrire les données. Le disque est peut-être plein.
store-read-only = Impossible d’écrire dans { $folder } : { $cause }.
store-part-newer = { $part ->
        [games] Vos parties ont été enregistrées par une version plus récente de QBF, et sont laissées en l’état.
        [analyses] Vos analyses ont été enregistrées par une version plus récente de QBF, et sont laissées en l’état.
        [settings] Vos réglages ont été enregistrés par une version plus récente de QBF, et sont laissés en l’état.
       *[other] Certaines données de votre progression ont été enregistrées par une version plus récente de QBF, et sont laissées en l’état.
    }
store-part-damaged = { $part ->
        [games] Les données de vos parties sont endommagées, et sont laissées en l’état.
        [analyses] Les données de vos analyses sont endommagées, et sont laissées en l’état.
        [settings] Les données de vos réglages sont endommagées, et sont laissées en l’état.
       *[other] Certaines données de votre progression sont endommagées, et sont laissées en l’état.
    }
store-set-aside = Les données endommagées sont conservées sous { $place }.
store-not-set-aside = Impossible de mettre de côté les données endommagées. { $reason }

## Closing a text box that has something new in it

draft-title = Enregistrer votre texte ?
draft-discard = Ne pas enregistrer
draft-resume = Continuer à écrire

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = aucun affichage où ouvrir une fenêtre (qbf-engine n’en a pas besoin)
start-bad-display = impossible d’ouvrir l’affichage. Est-il lancé, et ses bibliothèques sont-elles installées ? [{ $cause }]
start-no-graphics = aucun système graphique utilisable. QBF a besoin de { $system ->
        [windows] DirectX 12 ou de Vulkan
        [macos] Metal
       *[other] Vulkan ou d’OpenGL 3.3
    }. Mettez à jour votre pilote graphique, ou jouez dans un navigateur.
start-failed = QBF ne peut pas démarrer : { $fault }

## Languages

language = Langue
language-model-made = Les traductions ont été faites à partir de l’anglais par un modèle d’IA et peuvent contenir des erreurs.
language-coming = Téléchargement : { $language }…
language-not-fetched = Impossible de télécharger cette langue : { $language }. Vérifiez votre connexion, puis choisissez-la de nouveau.
language-unknown = QBF n’existe pas dans la langue que demande ce lien.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, un jeu de Mark Steere
page-description = Faites pousser l’arbre. Prenez sa racine. Un jeu de plateau sans hasard ni partie nulle, contre l’ordinateur ou entre amis.
page-preview = Une partie de QBF, devenue un arbre en fleurs
page-picture = Un arbre de pions rouges et bleus pousse sur le plateau
page-pitch = Faites pousser l’arbre. Prenez sa racine.
page-credit = Un jeu de Mark Steere
page-loading = Chargement du jeu
page-rule = Prolongez un pion adverse pour le prendre. Les prises se propagent vers la racine, et vous gagnez si elle est à vous à la fin.
page-canvas = Plateau de QBF. Utilisez les flèches pour vous déplacer, Entrée pour poser un pion et Tab pour atteindre les boutons. Le point d’interrogation affiche la liste des touches.
page-moves = Coups
page-invitation = Invitation
page-away = Le jeu ne reçoit plus les touches du clavier. Revenez-y avec Tab, ou cliquez dessus.
page-no-script = Activez JavaScript, puis rechargez la page. QBF en a besoin.
page-open-title = Ouvrir une partie ou une sauvegarde
page-record = Notation
page-paste-here = Collez ici une invitation, une notation, un lien ou du JSON d’Abstract Play.
page-text-to-share = Texte à partager
page-reload = Recharger
page-open = Ouvrir
page-choose-file = Choisir un fichier
page-share = Partager
page-copy = Copier
page-send = Envoyer…
page-done = Terminé
page-save = Enregistrer
page-cancel = Annuler
page-too-old = Mettez votre navigateur à jour, et vérifiez que WebGL2 et WebAssembly sont activés. Pour Safari, il faut au moins la version 16.4.
page-no-graphics = Activez l’accélération graphique, ou essayez un autre navigateur. QBF a besoin de WebGL2.
page-not-downloaded = Impossible de télécharger le jeu. Vérifiez votre connexion, puis rechargez.
page-not-started = Impossible de télécharger ou de lancer le jeu ({ $cause }). Vérifiez votre connexion, puis rechargez.
page-crashed = Le jeu a rencontré une erreur. Rechargez pour continuer.
page-graphics-lost-again = Fermez d’autres onglets, puis rechargez pour continuer. Le navigateur coupe sans cesse l’affichage graphique.
page-graphics-lost-offline = Le navigateur a coupé l’affichage graphique. Le jeu reprendra quand vous serez de nouveau en ligne.
page-copied = Copié dans le presse-papiers.
page-copy-by-hand = Sélectionnez le texte et copiez-le vous-même.
page-press-copy = Appuyez sur « Copier », ou sélectionnez le texte et copiez-le vous-même.
page-share-text = Copiez ceci, puis envoyez-le.
page-share-record = Envoyez cette notation à un ami. Elle s’ouvre avec « Notation », puis « Coller ».
page-share-link = Pour jouer avec un ami, échangez ce lien à chaque coup. Il contient toute la partie.
page-downloaded = Vous trouverez { $file } dans vos téléchargements.
page-file-not-opened = Impossible d’ouvrir ce fichier.
page-call = ● { $news } – QBF
page-no-notifications = Vous entendrez un son à la place. Ce navigateur n’autorise pas les notifications ici.
