### Tudo o que o QBF diz, em português do Brasil.
### This translation is model-made.
###
### O tratamento é sempre "você". As cores são masculinas e levam artigo nas frases: "a raiz é do Azul".
### Os nomes dos adversários não levam artigo, exceto "o Mestre" nas frases que só falam dele.
### Em português, a categoria "one" também vale para 0: onde o zero é possível, ele tem uma variante própria.
###
### Glossário
### root = raiz
### checker = peça
### square = casa
### board = tabuleiro
### edge, corner = borda, canto
### long diagonal = grande diagonal
### bud = broto
### branch = ramo
### tip = ponta
### parent, child = mãe, filha
### grow from = nascer de (a peça), jogar a partir de (quem joga)
### claim, claim back = conquistar, reconquistar
### owner = dono
### open = abrir, aberta
### close = fechar, fechada
### fill = ocupar
### settle, settled = consolidar, consolidada
### guard = proteger
### lit = em destaque
### dead end = beco sem saída
### staircase, step = escada, degrau
### poisoned = envenenado
### mirror, twin = espelho, gêmeo
### game = partida (o QBF é o jogo)
### move = lance
### waiting move = lance de espera
### pass = passar a vez (é proibido); um lance de espera só "devolve a vez"
### switch = troca, trocar de cor
### resign = desistir
### call off = anular
### move back = voltar o lance
### solved (root) = resolvida
### dealt = sorteada
### even match = Rival à altura
### hint = dica
### coach = treinador
### rating = rating
### record = registro
### grove = bosque
### review = revisão
### analysis, variation = análise, variante
### turning point = momento decisivo
### puzzle = problema
### run = corrida
### streak = sequência
### seat = lugar
### relay = relay
### settings = ajustes
### challenge = desafio
### stranger = pessoa desconhecida
### slow game = partida lenta
### live = ao vivo
### queue, queued move = programar, lance programado
### lobby = saguão
### claim the win = reivindicar a vitória

language-name = Português (Brasil)

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } e { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Vermelho
-blue = Azul
-master = Mestre
colour-red = { -red }
    .feminine = vermelha
    .subject = O { -red }
colour-blue = { -blue }
    .feminine = azul
    .subject = O { -blue }
board-size = { $side }×{ $side }
game-length = { $count ->
        [0] 0 lances
        [one] { $count } lance
       *[other] { $count } lances
    }
move-switch = troca
move-resign = desiste

## Settings

theme-felt = Feltro
theme-night = Noite
theme-paper = Papel
toggle-show-owners = Mostrar donos
toggle-confirm-moves = Confirmar lances
toggle-sound = Som
toggle-colour-blind = Formas para daltonismo
toggle-reduced-motion = Menos animações
toggle-coach = Treinador: avisar se o lance perde
toggle-show-settled = Mostrar ramos consolidados
toggle-mark-root-takers = Marcar o que conquista a raiz
toggle-show-closing = Riscar o que o lance fecha
pace-slow = Lento
pace-steady = Médio
pace-fast = Rápido
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = Mais
close = Fechar
cancel = Cancelar
save = Salvar
back = Voltar
home = Início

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

home-tab = Jogar
home-pitch = Cultive a árvore. Conquiste a raiz. Um jogo de Mark Steere.
home-next-theme = Mudar o tema para { $theme }
home-play = Enfrentar { $opponent }
home-continue = Continuar contra { $opponent }
home-challenge = Desafiar { $opponent }
home-set-up = Escolha o tabuleiro, a abertura e quem começa
home-character = { $level ->
        [1] Está só começando. Gosta de jogar a partir da sua última peça.
        [2] Afobada. Adora conquistar a raiz e só calcula quando chega o final.
        [3] Tranquila. Gosta de se espalhar e abrir novos brotos.
        [4] Inquieta. Corre para a borda e acorda no meio do jogo.
        [5] Astuto. Gosta de fechar brotos e planeja desde cedo.
        [6] Firme. Prefere jogar perto da raiz e quase não erra.
        [7] Atenta. Pesa cada lance e gosta de crescer bem alto.
       *[8] Quando vê a vitória, não larga mais.
    }
home-stars = { $won } de { $all } estrelas
home-next-star = Vença no { $board }
home-rating-on = { $points } no { $board }
home-all-stars = As três estrelas são suas
home-lesson = Aprenda: { $chapter }
home-lesson-why = { $opponent } não para de vencer. Esta lição vai ajudar.
home-convert = Arremate contra o { -master }
home-convert-detail = Comece de uma posição ganha
home-even-detail = Um adversário que acompanha seu rating
home-invite = Convidar alguém
home-invite-detail = Sem criar conta
home-other-games = Outras partidas
home-other-games-detail = Jogue aqui ou assista
home-last-game = Abrir a última partida

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Sua vez
home-discard = { $solo ->
        [yes] Descartar a partida contra { $game }
       *[no] Descartar a partida: { $game }
    }
home-discard-title = Descartar esta partida?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] A partida está em andamento, então vai contar como derrota e baixar seu rating.
       *[no] Não será possível recuperá-la.
    }

## New game

new-game = Nova partida
new-game-start = Começar
new-game-kind = Modo
new-game-computer = Computador
new-game-even = Rival à altura
new-game-even-detail = O computador joga com o mesmo rating que você, então você deve vencer cerca de metade das partidas.
new-game-friend = Duas pessoas
new-game-watch = Só assistir
new-game-two-people = Duas pessoas se revezam nesta tela.
new-game-opponent = Adversário
new-game-first-player = Primeiro jogador
new-game-second-player = Segundo jogador
new-game-first-move = Primeiro lance
new-game-you-start = Você começa
new-game-opponent-starts = { $opponent } começa
new-game-board = Tabuleiro
new-game-opening = Abertura
new-game-empty = Do zero
new-game-dealt = Sorteada
new-game-dealt-detail = Os primeiros lances já vêm feitos, e é difícil dizer quem está melhor. A revanche tem a mesma abertura, com os lados invertidos.
new-game-convert = Posição ganha
new-game-convert-detail = Você tem uma vitória comprovada, e o { -master } defende. Cada posição é mais difícil que a anterior, e nenhuma vale rating. { $count ->
        [0] Você ainda não concluiu nenhuma neste tabuleiro.
       *[other] Você já concluiu { $count } neste tabuleiro.
    }
new-game-clock = Relógio, em minutos + segundos por lance
new-game-no-clock = Sem
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Seu rating
rating-none = Termine uma partida contra o computador, sem ajuda, para ter um rating.
rating-recent = { $change } em { $days } dias
rating-graph = Gráfico do seu rating, de { $first } a { $now }
rating-provisional = { $count ->
        [one] Estimativa inicial, com base em { $count } partida.
       *[other] Estimativa inicial, com base em { $count } partidas.
    }
rating-settled = Com base em { $count } partidas. Seu recorde é { $best }.

## Record

record = Registro
record-dialog-share = Compartilhar
record-dialog-copy = Copiar
record-dialog-save = Salvar arquivo
record-dialog-picture = Salvar imagem
record-dialog-paste = Colar
record-dialog-open = Abrir arquivo
record-dialog-copy-key = Copiar o registro
record-dialog-paste-key = Colar um registro
record-dialog-empty = Cole ou abra um registro, um link ou um arquivo do Abstract Play.
record-dialog-pending = Seu lance em { $square } fica de fora até você confirmá-lo.

## Opening a record, a link or a backup

opening-refused = Não foi possível ler
opening-nothing-changed = Suas partidas continuam como estavam.
opening-online-copy = Esta é uma cópia de uma partida online sua, por isso não tem dicas.
opening-choose = { $count ->
        [one] Este arquivo tem { $count } partida
       *[other] Escolha uma das { $count } partidas
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. Não foi possível ler esta partida
opening-archive-empty = Este arquivo não tem nenhuma partida.
opening-archive-too-large = Este arquivo passa de { $megabytes } MB, o máximo que o QBF lê.
opening-page = Página { $page } de { $pages }
opening-page-back = Página anterior
opening-page-on = Próxima página
opening-page-far-back = Voltar { $count } partidas
opening-page-far-on = Avançar { $count } partidas

## Settings

settings = Ajustes
settings-theme = Tema
settings-master-time = Tempo de reflexão do { -master }
settings-pace = Ritmo entre dois computadores
settings-online = Jogo online
settings-flipped = { $on ->
        [yes] A opção “{ $setting }” está ativada.
       *[no] A opção “{ $setting }” está desativada.
    }

## Backup

backup = Backup
backup-save = Salvar backup
backup-load = Carregar backup
backup-loaded = Backup carregado. As partidas estão na tela inicial.
backup-too-large = Este backup passa de { $megabytes } MB, o máximo que o QBF lê.
backup-damaged = Este backup está danificado ou incompleto.
backup-newer = Este backup vem de uma versão mais nova do QBF.
backup-part-unknown = Parte deste backup está danificada ou vem de uma versão mais nova do QBF.
backup-no-room-title = Este backup não cabe
backup-no-room = Ele precisa de cerca de { $needed } kB, e este navegador tem { $free } kB livres. Exclua algumas partidas ou análises para liberar espaço, ou carregue-o na versão para computador.
backup-deleted-title = Antes de carregar o backup
backup-deleted = { $count ->
        [one] Uma partida ou análise foi excluída em um dos dois aparelhos. Quer mantê-la aqui?
       *[other] { $count } partidas ou análises foram excluídas em um dos dois aparelhos. Quer mantê-las aqui?
    }
backup-keep-deleted = { $count ->
        [one] Manter
       *[other] Manter todas
    }
backup-leave-deleted = { $count ->
        [one] Excluir
       *[other] Excluir todas
    }
backup-what = Salve suas partidas, seu progresso e seus ajustes em um só arquivo e carregue-o em qualquer aparelho.
backup-adds = O backup se soma ao que já está aqui. Se uma partida foi excluída em um dos aparelhos, você decide se ela volta.
backup-is-private = Não compartilhe o arquivo: quem o tiver pode jogar suas partidas online.
backup-forgets-on-closing = Salve um backup antes de sair. Ao ser fechado, este navegador apaga o que o QBF salvou.
backup-forgets-after-a-week = Salve um backup de vez em quando. Depois de sete dias sem visita, este navegador apaga o que o QBF salvou.

## When saving fails

saving-stopped = Nada está sendo salvo.
saving-strip = Falha ao salvar. Veja por quê
saving-strip-forgets = Este navegador apaga suas partidas
saving-strip-may-forget = O navegador pode apagar partidas
saving-nearly-full = O espaço está acabando
saving-advice-nearly-full = Tudo ainda está sendo salvo, mas resta pouco espaço neste navegador. Salve um backup e depois exclua algumas partidas do seu bosque ou algumas análises. Seus resultados continuam valendo.
saving-title = Falha ao salvar
saving-title-again = Salvando de novo
saving-all-saved = Está tudo salvo.
saving-set-aside = Pôr de lado
saving-advice-damage = Ponha de lado os dados danificados para voltar a salvar. Eles ficam guardados com outro nome, e o que pôde ser lido continua no jogo.
saving-advice-retry = Pode continuar jogando. O QBF segue tentando e salva tudo assim que puder.
saving-advice-backup = Pode continuar jogando. Para guardar suas partidas e seu progresso, salve um backup antes de sair.

## Rules

rules = Regras
rules-title = Como jogar
rules-goal-heading = O objetivo
rules-goal = Você e seu adversário cultivam uma mesma árvore de peças. Se a raiz for sua no fim da partida, você vence. Não há empates.
rules-growing-heading = Como a árvore cresce
rules-growing =
    O { -red } começa colocando a raiz, uma pilha de duas peças, em qualquer casa. Depois, cada um, na sua vez, coloca uma peça da própria cor em um broto. Ninguém pode passar a vez.

    Broto é uma casa vazia com exatamente uma peça, de qualquer cor, logo acima, abaixo ou ao lado. É dessa peça que nasce a sua.
rules-claiming-heading = A conquista
rules-claiming =
    Jogue a partir de uma peça adversária para conquistá-la. A conquista pode seguir rumo à raiz, e o disco dentro de cada anel preto mostra de quem a peça é agora.

    Vá das pontas para a raiz. Uma peça vermelha é do { -red }, a não ser que alguma peça nascida dela seja do { -blue }: aí ela é do { -blue }. O mesmo vale para uma peça azul, com as cores invertidas. Por isso, para reconquistar uma peça da sua cor, você precisa de todas as que nascem dela.
rules-switch-heading = A troca
rules-switch = Em vez de colocar sua primeira peça, o { -blue } pode trocar de cor e seguir como { -red }. Quem colocou a raiz passa a ser o { -blue } e joga em seguida. Então escolha uma raiz difícil de avaliar, e não uma raiz forte.
rules-settled-heading = Peças consolidadas
rules-settled =
    Uma peça consolidada nunca mais pode ser conquistada. Ela se consolida quando nenhum broto a toca e todas as peças nascidas dela estão consolidadas.

    Uma peça vermelha também se consolida assim que uma peça nascida dela se consolida para o { -blue }; e uma azul, assim que uma se consolida para o { -red }.
rules-end-heading = O fim
rules-end = A partida termina quando acabam os brotos, ou antes, assim que a raiz se consolida.
rules-credit = O QBF é um jogo de Mark Steere. Em Sobre, há um link para as regras escritas por ele.

## Keys

keys = Teclas
keys-row = { $keys }: { $action }
keys-moving =
    Use as setas para andar pelo tabuleiro e Tab para ir de um botão a outro. Enter coloca uma peça ou aciona um botão, e Esc cancela. { $apple ->
        [yes] Ctrl+Cmd+F ativa a tela cheia.
       *[no] F11 ativa a tela cheia.
    }

## About

about = Sobre
about-title = Sobre o QBF
about-designer = Mark Steere criou o QBF (Quantified Boolean Formula, ou fórmula booleana quantificada) em novembro de 2026, em colaboração com Claude, um modelo de IA da Anthropic. Qualquer pessoa pode programá-lo, desde que mantenha o nome e as regras e dê o crédito ao autor.
about-name = Leia cada peça vermelha como E e cada azul como OU: a árvore vira uma fórmula booleana, verdadeira quando a raiz é do { -red }.
about-edition = Esta edição, versão { $version }, é dos colaboradores do QBF, sob a licença MIT. O código, assim como a arte e os sons que ele gera, foi escrito com IA generativa. O jogo usa Bevy e egui.
about-fonts = As fontes são a Inter, a Fraunces e a Literata, de seus respectivos Project Authors, e a Noto Sans CJK, da Adobe, todas sob a SIL Open Font License. Os ícones são do Lucide, de Lucide Contributors, sob a licença ISC.
about-site = Jogos de Mark Steere: marksteeregames.com
about-rule-sheet = As regras do QBF, pelo autor (PDF)

## The board

confirm-move = Confirmar { $square }
board-branches = { $count ->
        [one] O ramo da raiz
       *[other] Os ramos da raiz
    }
board-branch = { $settled ->
        [yes] O ramo em { $square } é do { $owner } e está consolidado
       *[no] O ramo em { $square } é do { $owner }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] A raiz é do { $owner }, que a conquistou pela filha { $child }.
       *[no] { $square } é do { $owner }, que a conquistou pela filha { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] A raiz é do { $owner }, porque a única filha dela, { $children }, também é.
           *[other] A raiz é do { $owner }, porque todas as filhas dela, { $children }, também são.
        }
       *[no] { $count ->
            [1] { $square } é do { $owner }, porque a única filha dela, { $children }, também é.
           *[other] { $square } é do { $owner }, porque todas as filhas dela, { $children }, também são.
        }
    }
board-childless = { $root ->
        [yes] A raiz é do { $owner }, porque nada nasce dela.
       *[no] { $square } é do { $owner }, porque nada nasce dela.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Tabuleiro
board-square-owned = peça { FORM($colour, "feminine") }, agora do { $owner }
board-square-checker = peça { FORM($colour, "feminine") }
board-square-open = aberta
board-square-empty = vazia
board-square-lit = { $contents }, em destaque

## The board from the keyboard

board-cursor-show = Ir para o tabuleiro
board-cursor-left = Ir para a esquerda no tabuleiro
board-cursor-right = Ir para a direita no tabuleiro
board-cursor-up = Subir no tabuleiro
board-cursor-down = Descer no tabuleiro
board-choose = Escolher { $square }
board-back-out = Sair do tabuleiro

## The tree view

tree-view = Diagrama
tree-view-close = Fechar o diagrama
tree-view-legend = Vermelho é E; azul é OU. Verdadeiro (V) é do { -red }; falso (F), do { -blue }.
tree-view-no-root = Coloque a raiz para começar a árvore.
tree-view-no-owners = Ative “Mostrar donos” para ver a árvore.
tree-view-and = E
tree-view-or = OU
tree-view-true = verd.
tree-view-false = falso
tree-view-gate = { $square }: { $operator }, agora do { $owner }

## A game's tree

finale-show-position = Mostrar a posição
finale-show-tree = Mostrar a árvore da partida

## The grove

grove-tab = Você
grove-title = Seu bosque
grove-motto = Cada partida que você termina vira uma árvore.
grove-empty = Sua primeira árvore fica aqui
grove-empty-detail = Termine uma partida para plantá-la. Todas as que você termina ficam guardadas.
grove-play = Enfrentar { $opponent }
grove-count = { $count ->
        [one] { $count } partida, que virou árvore.
       *[other] { $count } partidas, cada uma com sua árvore.
    }
grove-count-of = { $count } de { $all }
grove-newer = Mais recentes
grove-older = Mais antigas
grove-won = Vitória
grove-lost = Derrota
grove-day = { $days ->
        [0] hoje
        [1] ontem
       *[other] há { $days } dias
    }
grove-counts = válida
grove-helped = com ajuda
grove-earlier = antiga
grove-repeated = cópia, só conta uma vez
grove-online = online
grove-number = partida{"\u00a0"}{ $number }
grove-record = Seu retrospecto na jornada
grove-tally = Venceu { $won }, perdeu { $lost }
grove-no-score = Ainda sem placar
grove-next = A seguir
grove-what-counts = Uma partida vale se você jogar sem dicas, sem desfazer lances, sem revisão antes do fim e sem mudar de jogador.
grove-earlier-games = { $count ->
        [one] Seu retrospecto também inclui { $count } partida antiga.
       *[other] Seu retrospecto também inclui { $count } partidas antigas.
    }

grove-filter = Filtrar
grove-filter-title = Quais partidas?
grove-filter-opponent = Adversário
grove-filter-board = Tabuleiro
grove-filter-result = Resultado
grove-filter-any = Todos
grove-filter-online = Online
grove-filter-here = Duas pessoas
grove-filter-watched = Assistidas
grove-filter-show = Mostrar
grove-filter-clear = Mostrar todas
grove-none-match = Você não tem nenhuma partida assim.
grove-select = Marcar
grove-select-all = Marcar todas
grove-select-none = Desmarcar
grove-select-done = Pronto
grove-selected = { $count ->
        [0] Escolha as partidas para salvar ou excluir.
        [one] Uma partida marcada.
       *[other] { $count } partidas marcadas.
    }
grove-save = Salvar arquivo
grove-too-many-to-save = Estas partidas passam de { $megabytes } MB, o máximo que o QBF lê. Salve menos de cada vez.
grove-delete = Excluir
grove-delete-title = { $count ->
        [one] Excluir esta partida?
       *[other] Excluir estas { $count } partidas?
    }
grove-delete-text = { $count ->
        [one] Você perde os lances e a árvore. O resultado continua valendo.
       *[other] Você perde os lances e as árvores. Os resultados continuam valendo.
    }
grove-deleted = { $count ->
        [one] A partida foi excluída.
       *[other] { $count } partidas foram excluídas.
    }

tree-truth = { $red ->
        [yes] V
       *[no] F
    }

## A game

game-seat-to-move = { $colour } joga
game-seat-won = { $colour } venceu
game-clock = Relógio do { $colour }: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Sua vez
       *[no] Vez do { $colour }
    }
game-call-newcomer = { $you ->
        [yes] Sua vez: escolha um broto
       *[no] { $colour }: escolha um broto
    }
game-call-root = { $you ->
        [yes] Coloque a raiz onde quiser
       *[no] { $colour }, coloque a raiz onde quiser
    }
game-call-switch = Trocar para o { -red } ou ficar com o { -blue }?
game-thinking = { $name } está pensando…
game-paused = Em pausa, na vez do { $colour }
game-pending = Jogar em { $square }?
game-pending-root = Colocar a raiz em { $square }?
game-pending-claim = O { $owner } conquistaria a raiz.
game-pending-no-claim = A raiz continuaria sendo do { $owner }.

## A game: what has happened

game-aim = Você vence se a raiz for sua no final.
game-placed-root = { $you ->
        [yes] Você colocou a raiz em { $square }.
       *[no] { $name } colocou a raiz em { $square }.
    }
game-switched = { $you ->
        [yes] Você trocou para o { -red }.
       *[no] { $name } trocou para o { -red }.
    }
game-is-blue-now = { $you ->
        [yes] Agora você é o { -blue }.
       *[no] { $name } agora é o { -blue }.
    }
game-played = { $you ->
        [yes] Você jogou { $square }.
       *[no] { $name } jogou { $square }.
    }
game-claimed-root = { $you ->
        [yes] Você jogou { $square } e conquistou a raiz.
       *[no] { $name } jogou { $square } e conquistou a raiz.
    }
game-root-through = A raiz é do { $owner } graças a { $branches }.
game-claim-one = { $count ->
        [one] Conquiste esse ramo, e ela é sua.
       *[other] Conquiste um desses ramos, e ela é sua.
    }
game-claim-one-or-grow = { $count ->
        [one] Conquiste esse ramo ou comece outro.
       *[other] Conquiste um desses ramos ou comece outro.
    }
game-claim-all = { $count ->
        [2] Conquiste os dois ramos, e ela é sua.
        [one] Conquiste esse ramo, e ela é sua.
       *[other] Conquiste todos esses ramos, e ela é sua.
    }

## A game: tips for a newcomer

game-tip-root = Dela vai crescer uma árvore de peças. Você vence se a raiz for sua no final.
game-tip-switch = Começar é uma vantagem, por isso você tem uma única chance de ficar com esta raiz vermelha, em vez de jogar.
game-tip-claim = { $name } jogou { $child } a partir de { $parent } e conquistou essa peça: veja o anel. Faça o mesmo: jogue a partir de uma peça adversária para conquistá-la.
game-tip-buds = Broto é uma casa verde vizinha de exatamente uma peça. Uma conquista pode passar de peça em peça até a raiz.
game-tip-bands = A faixa de um ramo mostra de quem ele é, e os de contorno grosso decidem a raiz. Jogue a partir da ponta de um deles para conquistá-lo.
game-tip-closed = Ninguém mais pode jogar em { $square }, que toca mais de uma peça. Tente fechar uma casa de que o adversário precisa.
game-tip-settled = Um ramo que não pode mais ser conquistado está consolidado. O { -blue } vence com um só ramo consolidado da raiz. O { -red } precisa de todos.
game-first-switch = { $name } quer a sua raiz
game-first-switch-why = Começar é uma vantagem, por isso o segundo jogador tem uma única chance de trocar de cor, em vez de jogar.
game-first-switch-what = { $name } gostou da sua raiz e trocou para o { -red }. Agora você é o { -blue }, e é sua vez. Jogue a partir da raiz para conquistá-la.
game-first-switch-answer = Seguir com o { -blue }

## A game: tools

game-switch = Trocar de cor
game-stay = Manter a cor
game-undo = Desfazer
game-hint-because = Dica: { $why }
game-redo = Refazer
game-hint = Dica
game-resign = Desistir
game-review = Revisão
game-pause = Pausar
game-resume = Retomar
game-step = Avançar
game-pace = Ritmo: { $pace }
game-players = Jogadores
game-change-player = Mudar quem joga com o { $colour }
game-who-plays = Quem joga com o { $colour }
game-person = Uma pessoa

game-undo-question = Voltar seu lance?
game-hint-question = Pedir uma dica?
game-review-question = Revisar antes do fim?
game-players-question = Mudar quem joga?
game-stops-counting = Você pode seguir jogando, mas esta partida não vai mais valer estrelas nem rating.
game-resign-question = Desistir desta partida?
game-resign-warning = { $name } vai vencer.

## A game: hints and the coach

game-hint-coming = O { -master } está procurando uma dica…
game-hint-switch = Dica: troque para o { -red }.
game-hint-stay = Dica: fique com o { -blue }.
game-hint-root = Dica: jogue { $square }. Isso já leva em conta que o adversário pode trocar de cor.
game-hint-play = Dica: jogue { $square }.
game-hint-wins = É vitória comprovada.
game-hint-loses = Contra o jogo perfeito você perde, mas este lance resiste mais.
game-coach-threw-away = { $switch ->
        [yes] A troca jogou fora a vitória
       *[no] { $square } jogou fora a vitória
    }
game-coach-had-a-win = Agora o computador pode forçar a vitória.
game-coach-refutes = Agora o computador pode forçar a vitória, começando por { $reply }.
game-coach-loses = { $square } perde na hora
game-coach-other-moves = Há um lance que mantém você no jogo.
game-coach-cost = Se você voltar o lance, esta partida não vai valer estrelas nem rating.
game-take-back = Voltar o lance
game-play-on = Continuar

## A game: looking back

game-look-back = Rever lances
game-look-at = Ver { $played }
game-switched-root = { $square }*
game-first-move = Início da partida
game-previous-move = Lance anterior
game-next-move = Próximo lance
game-latest-move = Voltar à partida
game-looking-back = { $number ->
        [0] Revendo o início
       *[other] Revendo o lance { $number } de { $total }
    }
game-return-to-move = É sua vez. Volte à partida para jogar.
game-nothing-changes = Rever lances não muda nada na partida.

## A game: the end

game-resigned = { $you ->
        [yes] Você desistiu.
       *[no] { $name } desistiu.
    }
game-out-of-time = { $you ->
        [yes] Seu tempo acabou.
       *[no] { $name } ficou sem tempo.
    }
game-one-settled = { $you ->
        [yes] Seu ramo em { $square } está consolidado, então a raiz é sua de vez.
       *[no] O ramo do { $colour } em { $square } está consolidado, então a raiz é dele de vez.
    }
game-all-settled = { $you ->
        [yes] Todos os ramos estão consolidados e são seus, então a raiz também é.
       *[no] Todos os ramos estão consolidados e são do { $colour }, então a raiz também é.
    }
game-no-buds = { $you ->
        [yes] Os brotos acabaram, e a raiz é sua.
       *[no] Os brotos acabaram, e a raiz é do { $colour }.
    }
game-was-helped = Só vale estrelas e rating a partida que você joga desde o início, sem ajuda.
game-new-star = Uma nova estrela!
game-last-star = As três estrelas!
game-first-rating = Seu primeiro rating
game-first-rating-line = Seu primeiro rating é { $points }
game-tree-tap = Toque na árvore para ver o tabuleiro.
game-rating-change = Rating { $change }
game-rating-line = Rating { $points } ({ $change })
game-play-next = Enfrentar { $name } no { $board }
game-play-even-again = Outra com Rival à altura
game-next-position = Próxima posição
game-same-position = Tentar sem ajuda
game-turning-point = Ver momento decisivo
game-rematch = Revanche
game-share = Enviar
game-share-title = Enviar esta partida
game-share-picture = Uma imagem
game-share-picture-detail = A árvore que nasceu desta partida
game-share-moves = Os lances
game-share-moves-detail = Um texto que abre a partida no QBF

## A game that begins a few moves in

game-dealt = Os primeiros lances foram sorteados para dar um começo equilibrado. Não há troca.
game-convert-help = Você pode seguir jogando, mas só uma vitória sem ajuda leva à próxima posição.
game-convert = Daqui você pode vencer, faça o { -master } o que fizer. Ache o caminho.

## A game with a friend elsewhere

game-waiting-for = Esperando { $name }
game-waiting-to-be-joined = Esperando alguém entrar
game-waiting-for-seat = Esperando confirmarem seu lugar
game-watching = Assistindo, na vez do { $colour }
game-nobody-joined = Ninguém entrou ainda.
game-move-waiting = Seu lance está na fila.
game-move-kept = Ele será enviado assim que possível.
game-move-sent = Seu lance foi enviado.
game-move-seen = Seu lance foi visto.
game-not-sent = Isso ainda não foi enviado.
game-friend-asks-back = { $name } pede para voltar o lance
game-asked-back = Você pediu para voltar o lance.
game-allowed-back = Você deixou voltar o lance.
game-refused-back = { $name } não deixou voltar o lance.
game-friend-resigning = { $name } desistiu. Faça qualquer lance para vencer.
game-friend-here = { $name } está aqui.
game-friend-away = { $name } parece estar ausente.
game-friend-left = { $name } saiu.
game-overdue = Seu tempo acabou. A partida termina quando um relay confirmar que você não jogou em outro aparelho.
game-late = Seu tempo acabou. { $name } pode reivindicar a vitória, então jogue agora.
game-friend-late = { $name } ficou sem tempo.
game-friend-just-late = { $name } ficou sem tempo. Em alguns minutos você poderá reivindicar a vitória, se um relay confirmar.
game-first-move-soon = Faça seu primeiro lance em até um minuto, ou a partida será anulada.
game-may-leave = Você pode fechar o QBF. A partida começa quando quem a criou voltar.
game-end-not-sent = A outra pessoa vai saber assim que houver conexão com um relay.
game-called-off = A partida foi anulada
game-called-off-by = { $name } anulou a partida, então ninguém vence.
game-called-off-by-you = Você anulou a partida, então ninguém vence.
game-invitation-withdrawn = Quem criou a partida retirou este convite.
game-no-result = Ninguém vence.
game-offered-rematch = Você propôs uma revanche.
game-friend-offers-rematch = { $name } propõe uma revanche.
game-greeted = { $name }: “{ $greeting }”

game-move-back = Voltar lance
game-allow = Permitir
game-refuse = Recusar
game-try-again = Tentar de novo
game-send-by-hand = Envio manual
game-win-on-time = Vencer por tempo
game-invitation = Convite
game-show-invitation = Mostrar o convite
game-call-off = Anular
game-call-off-question = Anular esta partida?
game-call-off-warning = Ninguém vence nem perde, e o convite deixa de funcionar.
game-free-seat = Liberar o lugar
game-free-seat-question = Dar o lugar a outra pessoa?
game-free-seat-warning = Quem está nele agora vai só assistir. Joga a próxima pessoa que entrar pelo seu convite.
game-invite-anew = Convidar alguém
game-greet = Recado
game-greet-title = Mandar um recado
game-offer-rematch = Propor revanche
game-rematch-offered = Revanche proposta
game-accept-rematch = Aceitar a revanche

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Escolha um broto agora para programar seu próximo lance.
game-pending-queue = Programar { $square } como próximo lance?
game-pending-queue-detail = Ele será jogado assim que chegar sua vez.
game-queued = Seu próximo lance, { $square }, fica programado enquanto o QBF estiver aberto.
game-queued-played = { $name } jogou { $theirs }, e em seguida veio seu lance programado, { $square }.
game-queued-illegal = Seu lance programado, { $square }, foi descartado, porque essa casa não está mais aberta.
game-queued-overtaken = Seu lance programado, { $square }, foi descartado. Escolha de novo.
game-cancel-queued = Cancelar { $square }
board-square-queued = aberta, seu lance programado

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Você lidera por { $won } a { $lost }.
game-score-level = Empate em { $won } a { $lost }.
game-score-behind = { $name } lidera por { $lost } a { $won }.
game-seat-wins =
    { $count ->
        [0] 0 vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }

## Players and saving

player-computer = { $level ->
        [1] Semente
        [2] Mudinha
        [3] Arvoreta
        [4] Bétula
        [5] Bordo
        [6] Carvalho
        [7] Sequoia
       *[8] { -master }
    }
player-even = Rival à altura
player-you = { $object ->
        [yes] você
       *[no] Você
    }
player-friend = { $object ->
        [yes] seu amigo
       *[no] Seu amigo
    }
player-numbered = Jogador { $number }
players-in-turn = { $first }, depois { $second }
players-versus = { $first } × { $second }
result-beat = { $you ->
        [yes] Você venceu { $loser }
       *[no] { $winner } venceu { $loser }
    }
result-by-resignation = por desistência
result-on-time = por tempo

## Online play

## Why something has not been sent

unsent-sending = Enviando…
unsent-not-seated = Quem criou a partida ainda não viu que você entrou.
unsent-device-clock = Confira a data e a hora deste aparelho: um relay diz que estão erradas.
unsent-connecting = Conectando…
unsent-refused = Um relay recusou, sem dizer o motivo.
unsent-refused-because = Um relay recusou: “{ $words }”
unsent-unreachable = Sem conexão com nenhum relay.
unsent-needs-newer = Atualize o QBF para continuar. A outra pessoa tem uma versão mais nova, que esta não consegue acompanhar.

## Why something cannot be done now

refusal-unknown-game = Essa partida não está mais neste aparelho.
refusal-watching = Você está só assistindo a esta partida.
refusal-not-your-turn = Não é sua vez.
refusal-not-over = A partida ainda não acabou.
refusal-repeated = Você já fez isso.
refusal-no-move-back = Não há lance seu para voltar, ou esta partida já chegou ao limite de { $limit } lances voltados.
refusal-not-asked = Ninguém está pedindo para voltar o lance.
refusal-time-left = A outra pessoa ainda tem tempo.
refusal-time-gone = Seu tempo acabou.
refusal-unconfirmed = Espere um relay confirmar que a outra pessoa não jogou.
refusal-late = Seu tempo acabou. Você ainda pode jogar, assim que um relay confirmar que a vitória não foi reivindicada.
refusal-begun = Agora é tarde: a partida já começou.
refusal-left = Não dá para ter revanche, porque um de vocês saiu.

## Greetings

greeting-hello = Olá!
greeting-good-luck = Boa sorte!
greeting-nice-move = Belo lance!
greeting-back-later = Volto mais tarde.
greeting-good-game = Bela partida!
greeting-thanks = Valeu!

## What is wrong with an invitation or a relay's address

invitation-missing = Isto não é um convite.
invitation-damaged = Peça o convite de novo e copie-o inteiro. Este está incompleto ou danificado.
invitation-newer = Atualize o QBF para entrar. Este convite é de uma versão mais nova.
invitation-bad-relay = Este convite indica um relay que não pode ser usado. { $cause }
relay-malformed = “{ $text }” não é um endereço de relay, que tem esta forma: wss://relay.example.org.
relay-unencrypted = “{ $text }” não usa criptografia. Use wss:// em todo relay que não esteja neste aparelho.
relay-too-long = O endereço de um relay tem no máximo { $limit } caracteres.
relay-count = Uma partida precisa de 1 a { $limit } relays.

## Play a friend

online-play-a-friend = Convidar alguém
online-invite-or-paste = Convide alguém de qualquer lugar ou cole um convite que você recebeu.
online-board = Tabuleiro
online-first-move = Primeiro lance
online-you-start = Você começa
online-friend-starts = Seu amigo começa
online-add-name = Incluir seu nome
online-name = Nome: { $name }
online-name-prompt = Seu nome, se quiser
online-relays = Relays
online-privacy = Os lances são criptografados. Os relays que os repassam podem ver seu endereço IP e quando você joga.
online-invite = Convidar
online-paste = Colar
online-no-key = Tente de novo. Este aparelho não conseguiu criar uma chave secreta para a partida ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minutos por pessoa, de { $least } a { $most }
pace-increment = Segundos a mais por lance, de { $least } a { $most }
pace-less = Menos
pace-more = Mais
pace-or-days = Ou uma partida lenta, com prazo por lance
pace-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }

## Sending an invitation

online-invite-a-friend = Convidar alguém
online-invite-to-watch = Convidar para assistir
online-share = Enviar
online-copy-link = Copiar link
online-copy-text = Copiar texto
online-qr-code = O convite em QR code
online-send-the-link = Envie o link ou mostre o código para um celular ler.
online-send-the-text = Envie o texto para seu amigo colar no QBF.
online-first-to-join-plays = Quem entrar primeiro joga, e os demais podem assistir.
online-anyone-can-watch = Quem tiver o convite pode assistir.
online-keeps-trying = O QBF segue tentando.
online-notify = Avisar quando for minha vez
online-done = Pronto
online-letter = Vem jogar QBF comigo! Copie esta mensagem e, no jogo, escolha “Convidar alguém” e “Colar”. { $invitation }

## Accepting one

online-invited = Alguém chamou você para jogar
online-untimed = Sem relógio
online-dealt = Abertura sorteada
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move =
    { $days ->
        [one] { $days } dia por lance
       *[other] { $days } dias por lance
    }
online-the-game-in-brief = Vocês se revezam para cultivar uma árvore de peças. Conquiste a raiz para vencer.
online-its-relays = Esta partida usa { $relays }.
online-join = Entrar
online-watch = Assistir

## An online game's card

online-card-invitation = Seu convite
online-card-numbered = { $title } ({ $number })
online-card-online = online
online-card-remove = Remover “{ $title }”
online-badge-watching = Assistindo
online-badge-called-off = Anulada
online-badge-unsent = Não enviado
online-badge-rematch = Revanche?
online-badge-won = Vitória
online-badge-lost = Derrota
online-badge-your-move = Sua vez
online-badge-move-back = Voltar lance?
online-badge-claim = Vencer por tempo
online-badge-waiting = Esperando
online-remove-question = Remover esta partida online?
online-remove-watched = Para assistir de novo, é só abrir o convite.
online-remove-invitation = O convite vai deixar de funcionar, e quem o abrir vai receber um aviso.
online-remove-called-off = Ela foi anulada, então nada se perde.
online-remove-unbegun = Isso anula a partida, e a outra pessoa vai receber um aviso.
online-remove-unfinished = Com isso você desiste da partida, e a outra pessoa vence.
online-remove-finished = Ela fica no seu bosque, mas não poderá ter revanche.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days =
    { $days ->
        [one] Falta { $days } dia
       *[other] Faltam { $days } dias
    }
countdown-hours =
    { $hours ->
        [one] Falta { $hours } h
       *[other] Faltam { $hours } h
    }
countdown-minutes =
    { $minutes ->
        [one] Falta { $minutes } min
       *[other] Faltam { $minutes } min
    }
countdown-over = Tempo esgotado

## While a clock runs

online-strip-your-move = Sua vez online: { $time }
online-strip-their-move = Partida online: relógio correndo
online-may-sleep = Mantenha a tela ligada.

## Going on with a game on another device

online-continue-elsewhere = Continuar em outro aparelho
online-private = Não compartilhe. Quem tiver isto pode jogar no seu lugar.
online-private-how = Abra no seu outro aparelho ou navegador. Depois você pode jogar em qualquer um dos dois.
online-private-letter = Meu lugar em uma partida de QBF. Para ocupá-lo, escolha “Convidar alguém” e “Colar”. { $invitation }
online-forget = Esquecer neste aparelho
online-forget-question = Esquecer esta partida aqui?
online-forget-warning = A partida continua. Abra-a antes no outro aparelho, ou você perde seu lugar.
online-continue-here = Continuar sua partida aqui?
online-continue-explained = Este link guarda seu lugar em uma partida online. Os lances chegam em instantes.
online-continue = Continuar

## Relays

relays-title = Jogo online
relays-explained = As partidas online passam por relays: servidores públicos mantidos por outras pessoas. Seus convites usam estes:
relays-set-by = Esta lista vem de { $option }, por isso não pode ser alterada aqui.
relays-change = Alterar
relays-prompt = Relays, separados por espaços
relays-unchanged = A lista não mudou.
relays-use-usual = Usar o padrão
relays-use-usual-question = Voltar aos relays padrão?
relays-use-usual-warning = Sua lista será apagada. As partidas já iniciadas mantêm seus relays.

## News of the game on the screen

news-seat-taken = Outra pessoa entrou primeiro, então você está assistindo. Antes de a partida começar, seu amigo pode escolher “Mais” e “Liberar o lugar”.
news-unseated = Seu amigo liberou o lugar para outra pessoa, então você está assistindo.
news-taken-back = A partida voltou a um lance anterior.
news-resumed = Acaba de chegar um lance feito a tempo, então a partida continua.
news-rematch-began = A revanche começou. Desta vez, abre quem jogou em segundo na anterior.

## Notifications

call-your-move = Sua vez contra { $friend }
call-ready = { $friend } já pode jogar
call-move-back = { $friend } pede para voltar o lance
call-called-off = Sua partida com { $friend } foi anulada
call-rematch = { $friend } propõe uma revanche

## Find an opponent

lobby-find = Buscar adversário
lobby-find-detail = Ao vivo ou em vários dias
lobby-who-sees-what = Você joga com uma pessoa desconhecida, usando um nome inventado. Qualquer um pode assistir. Os relays, servidores públicos que transmitem a partida, veem seu endereço IP. Seu adversário não vê.
lobby-unrated = Estas partidas não valem rating.
lobby-your-relays = Só os seus relays são usados: { $relays }.
lobby-replaces = Isso substitui seu desafio em espera: { $terms }.
lobby-find-a-game = Buscar partida
lobby-browse = Explorar

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Buscando adversário…
lobby-asking = Entrando na partida de { $name }…
lobby-listed = Seu desafio está em espera
lobby-stuck = Sem conexão com o saguão
lobby-fell-through = A última partida não chegou a acontecer.
lobby-your-alias = Os outros veem você como { $name }.
lobby-waits-in-view = Deixe o QBF à vista, e ele avisa quando alguém chegar.
lobby-waits-for-days =
    { $days ->
        [one] Você pode fechar o QBF. Volte em até { $days } dia para ver quem aceitou.
       *[other] Você pode fechar o QBF. Volte em até { $days } dias para ver quem aceitou.
    }
lobby-play-meanwhile = Enfrentar o computador
lobby-slow-too = Buscar também partida lenta
lobby-withdraw = Retirar
lobby-lapsed = Ninguém apareceu, então seu desafio foi retirado.
lobby-go-to-game = Ir para a partida
lobby-come-soon = A outra pessoa espera um minuto pelo seu primeiro lance. Uma partida contra o computador fica guardada até você voltar.

## The lists

lobby-reading = Consultando os relays…
lobby-challenges = Desafios abertos
lobby-no-challenges = Ninguém mais está esperando agora.
lobby-games = Partidas para assistir
lobby-no-games = Nenhuma está em andamento agora.
lobby-more = Há mais { $count }.
lobby-play = Jogar
lobby-leave-challenge = Deixar um desafio
lobby-gone = Esse desafio acabou de sair da lista.

## A waiting challenge's card

lobby-card = Seu desafio
lobby-badge-looking = Buscando
lobby-card-withdraw = Retirar seu desafio: { $terms }
lobby-withdraw-question = Retirar este desafio?
lobby-withdraw-warning = Ninguém vai poder aceitá-lo. Você pode deixar outro quando quiser.
lobby-alias =
    { $animal ->
        [badger] Quati
        [bear] Panda
        [beaver] Castor
        [bee] Abelha
        [crane] Flamingo
        [cricket] Grilo
        [deer] Golfinho
        [dove] Sabiá
        [falcon] Falcão
        [firefly] Vaga-lume
        [fox] Raposa
        [frog] Tatu
        [hare] Lebre
        [hedgehog] Ouriço
        [heron] Garça
        [lark] Cotovia
        [lynx] Lince
        [magpie] Arara
        [otter] Lontra
        [owl] Coruja
        [raven] Beija-flor
        [squirrel] Esquilo
        [swan] Cisne
       *[wolf] Lobo
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] Aqui você cometeu um deslize
       *[no] Aqui o { $colour } cometeu um deslize
    }
review-mistake = { $you ->
        [yes] Aqui você errou
       *[no] Aqui o { $colour } errou
    }
review-blunder = { $you ->
        [yes] Aqui você errou feio
       *[no] Aqui o { $colour } errou feio
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Você poderia ter vencido com a troca.
           *[no] Você poderia ter vencido com { $better }.
        }
       *[no] { $switch ->
            [yes] O { $colour } poderia ter vencido com a troca.
           *[no] O { $colour } poderia ter vencido com { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] O computador teria trocado de cor.
       *[no] O computador teria jogado { $better }.
    }
review-proven-loss = { $switch ->
        [yes] O lance jogado é derrota comprovada, enquanto a troca talvez vencesse.
       *[no] O lance jogado é derrota comprovada, enquanto { $better } talvez vencesse.
    }
review-chance-fell = { $you ->
        [yes] Sua chance caiu de { $before }% para { $after }%.
       *[no] A chance do { $colour } caiu de { $before }% para { $after }%.
    }
review-forced-win = O { $winner } pode forçar a vitória.
review-chance = O { $leader } tem { $percent }% de chance.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = Com esta raiz, o { $winner } pode forçar a vitória.
review-root-favours = Com esta raiz, o computador dá { $percent }% de chance ao { $leader }.
review-root-is-picked = O outro jogador pode escolher essa cor.

## A move that changed no result, beside the others

review-only-switch = Ficar com o { -blue } perde contra o jogo perfeito.
review-only-win = { $others ->
        [one] O outro broto perde contra o jogo perfeito.
       *[other] Os outros { $others } brotos perdem contra o jogo perfeito.
    }
review-kept-the-win = { $lost ->
        [one] Manteve a vitória em uma posição em que { $lost } dos { $buds } brotos é derrota comprovada.
       *[other] Manteve a vitória em uma posição em que { $lost } dos { $buds } brotos são derrotas comprovadas.
    }
review-far-tougher = O { $opponent } já podia forçar a vitória, mas seria bem mais difícil depois de { $toughest }, a melhor defesa.
review-toughest = O { $opponent } podia forçar a vitória, e esta foi a melhor defesa.

## What decided a game

review-cause-root = A raiz decidiu esta partida
review-cause-root-favours = A raiz favorece o { $leader }
review-cause-switch = A escolha da cor decidiu a partida
review-cause-move = Este foi o momento decisivo
review-cause-drift = Não houve um lance decisivo
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Você trocou para o { -red }, e a revisão não acha nenhum deslize seu.
           *[no] Você ficou com o { -blue }, e a revisão não acha nenhum deslize seu.
        }
        [opponent] { $switched ->
            [yes] Seu adversário trocou para o { -red }, e a revisão não acha nenhum deslize dele.
           *[no] Seu adversário ficou com o { -blue }, e a revisão não acha nenhum deslize dele.
        }
       *[other] { $switched ->
            [yes] O segundo jogador trocou para o { -red }, e a revisão não acha nenhum deslize dele.
           *[no] O segundo jogador ficou com o { -blue }, e a revisão não acha nenhum deslize dele.
        }
    }
review-story-every-root = No { $size }, toda raiz perde contra o jogo perfeito.
review-story-open-root = É melhor pôr a raiz em { $open }, onde nenhuma das cores tem vitória comprovada.
review-story-drift = A revisão não acha nenhum lance que tenha custado caro ao { $behind }. O { $leader } está à frente desde o lance { $square }.
review-story-dealt = A abertura sorteada favorecia o { $leader }, e a revisão não acha nenhum lance que tenha custado caro ao { $behind }.
review-story-time = Depois, o tempo do { $loser } acabou.

## The screen of a review or an analysis

analysis = Análise
analysis-review = Revisão
analysis-graph = { $complete ->
        [yes] Gráfico de quem estava vencendo. Toque nele para ir ao momento decisivo.
       *[no] Gráfico de quem estava vencendo, ainda sendo calculado.
    }
analysis-seeking = Procurando o momento decisivo…
analysis-made-it-easy = { $you ->
        [yes] Você facilitou com { $played }
       *[no] O { $colour } facilitou com { $played }
    }
analysis-only-win = { $switch ->
        [yes] Só a troca vencia!
       *[no] { $played } era o único lance vencedor!
    }
analysis-was-best = { $you ->
        [yes] Seu melhor lance: { $played }
       *[no] Melhor lance do { $colour }: { $played }
    }
analysis-toughest = A melhor defesa é { $square }.
analysis-may-switch = Agora o segundo jogador escolhe a cor: fica com o { -blue } e joga, ou troca para o { -red }.
analysis-now-you-are = Agora você é o { $colour }.
analysis-now-placer-is-blue = Quem colocou a raiz agora é o { -blue }.
analysis-follow-the-numbers = Siga os números para ver a melhor linha.
analysis-waiting-move = Um lance de espera nasce de um ramo consolidado, por isso não conquista a raiz.
analysis-won = O { $winner } venceu
analysis-place-the-root = Coloque a raiz onde quiser
analysis-root-values = Cada valor é a chance do { -red } com a raiz ali. Mas o outro jogador pode trocar para o { -red }, então a melhor raiz é a equilibrada.
analysis-to-move = { $switch ->
        [yes] O { $mover } joga ou troca
       *[no] Vez do { $mover }
    }
analysis-note-shown = Nota: { $note }
analysis-value = { $percent }%
analysis-value-win = vit.
analysis-value-loss = der.
analysis-move = Rodada { $round }: { $played }{ $sign }

analysis-key-ahead = { $colour } à frente
analysis-key-guess = Sem prova
analysis-key-mistake = Erro (?)
analysis-key-easy = Facilitou (↓)
analysis-key-only-win = Único que vence (!)

analysis-summary = Resumo
analysis-summary-cause = A história da partida
analysis-accuracy = Precisão: { $percent }%
analysis-no-choices = Nada a avaliar
analysis-working = Revisando…
analysis-best-move = Melhor lance: { $played }
analysis-accuracy-meaning = Precisão é a parcela das escolhas de um jogador que não foram erros nem facilitaram a vida do adversário em uma posição perdida.

analysis-first = Primeiro lance
analysis-previous = Lance anterior
analysis-next = Próximo lance
analysis-last = Último lance
analysis-try = { $switch ->
        [yes] Testar troca
       *[no] Testar { $better }
    }
analysis-as-played = Voltar à partida
analysis-next-mistake = Próximo erro
analysis-best-defence = Melhor defesa
analysis-switch = Trocar de cor
analysis-exit = Sair
analysis-values = Valores
analysis-note = Nota
analysis-play-on = Jogar daqui
analysis-moves = Lances
analysis-turning-point = Momento decisivo
analysis-promote = Tornar principal

analysis-delete-line = Excluir esta linha
analysis-delete-line-title = Excluir esta linha?
analysis-delete-line-text = { $switch ->
        [yes] Você perde a troca, todos os lances seguintes e as notas deles.
       *[no] Você perde { $played }, todos os lances seguintes e as notas deles.
    }
analysis-delete-note = Excluir a nota
analysis-delete-note-title = Excluir esta nota?
analysis-play-on-title = Jogar a partir daqui
analysis-play-on-text = Escolha um adversário. Você será o { $colour } em uma nova partida, e as outras ficam como estão.
analysis-play-on-against = Jogar daqui contra { $opponent }

## The list of analyses

analysis-invitation = Jogue pelos dois lados e veja quanto vale cada lance. Para analisar uma partida sua, abra-a e toque em “Revisão”.
analysis-start-empty = Começar do tabuleiro vazio
analysis-kept = Suas análises
analysis-from-empty-board = Do tabuleiro vazio
analysis-delete = Excluir “{ $name }”
analysis-delete-title = Excluir esta análise?
analysis-delete-text = Você perde as variantes e as notas de “{ $name }”.

## Retrying a review's mistakes

retry = Corrigir
retry-heading = { $count ->
        [0] Corrija seus erros
       *[other] Erro { $number } de { $count }
    }
retry-finding = Procurando seus erros…
retry-none = A revisão não achou erros para corrigir.
retry-ask = Ache um lance melhor para o { $colour }
retry-played = { $kind ->
        [switch] Na partida, o { $colour } trocou de cor.
        [resign] Na partida, o { $colour } desistiu.
       *[square] Na partida, o { $colour } jogou { $played }.
    }
retry-checking = Conferindo…
retry-mended = Belo achado!
retry-same = Esse foi o lance da partida
retry-no-better = Esse não é melhor
retry-look-again = Olhe de novo ou peça a resposta.
retry-answer = { $switch ->
        [yes] A resposta é trocar de cor
       *[no] A resposta é { $better }
    }
retry-reveal = Ver a resposta
retry-again = Tentar de novo
retry-skip = Pular
retry-next = { $last ->
        [yes] Concluir
       *[no] Próximo erro
    }
retry-finished = Esse foi o último. Você corrigiu { $mended } de { $count }.

## What the commands of qbf-engine print

command-check-key = R, B: peça vermelha ou azul que é da própria cor. r, b: peça conquistada pela outra cor. [ ]: a raiz. +: um broto.
command-check-switched = Os jogadores trocaram de cor.
command-check-empty = Vez do { -red } de colocar a raiz.
command-check-to-move = Vez do { $mover }. A raiz é do { $owner }.
command-check-resigned = O { $winner } vence: o { $loser } desistiu.
command-check-timed-out = O { $winner } vence: o tempo do { $loser } acabou.
command-check-no-bud = O { $winner } vence: não há casa aberta.
command-check-settled = O { $winner } vence: a raiz está consolidada.
command-review-fault = { $turned ->
        [yes] { $verdict }, e o momento decisivo: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = A partida se decidiu no lance { $number }.
command-review-side = { $colour }: { $accuracy }% de precisão.
command-review-best = O melhor foi o lance { $number }, { $played }. { $praise }
command-solve-over = O { $winner } venceu
command-solve-wins = O { $winner } vence, com { $best }
command-solve-loses = O { $winner } vence; { $best } resiste por mais tempo
command-solve-unproven = sem prova

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } consolidou a raiz e venceu.
        [instead] Já { $square } consolida a raiz e vence.
       *[now] { $square } consolida a raiz e vence.
    }
reason-loses = { $voice ->
        [past] { $square } consolidou a raiz para o { $winner }.
        [instead] Já { $square } consolida a raiz para o { $winner }.
       *[now] { $square } consolida a raiz para o { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } foi um lance de espera.
        [instead] Já { $square } é um lance de espera.
       *[now] { $square } é um lance de espera.
    }
reason-claims-root = { $voice ->
        [past] { $square } conquistou a raiz.
        [instead] Já { $square } conquista a raiz.
       *[now] { $square } conquista a raiz.
    }
reason-claims = { $voice ->
        [past] { $square } conquistou { $claimed }.
        [instead] Já { $square } conquista { $claimed }.
       *[now] { $square } conquista { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } nasceu da raiz.
        [instead] Já { $square } nasce da raiz.
       *[now] { $square } nasce da raiz.
    }
reason-grows = { $voice ->
        [past] { $square } nasceu de { $parent }.
        [instead] Já { $square } nasce de { $parent }.
       *[now] { $square } nasce de { $parent }.
    }
reason-closes = { $voice ->
        [past] Fechou { $squares }.
       *[now] Fecha { $squares }.
    }
reason-threatens = { $voice ->
        [past] Ameaçou vencer em { $squares }.
       *[now] Ameaça vencer em { $squares }.
    }
reason-stops = { $voice ->
        [past] Impediu o { $opponent } de vencer em { $win }.
       *[now] Impede o { $opponent } de vencer em { $win }.
    }
reason-settles = { $voice ->
        [past] Consolidou { $checker } para o { $mover }.
       *[now] Consolida { $checker } para o { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Deixou o { $opponent } sem broto para lance de espera.
            [one] Deixou um broto para lance de espera.
           *[other] Deixou { $count } brotos para lances de espera.
        }
       *[now] { $count ->
            [0] Deixa o { $opponent } sem broto para lance de espera.
            [one] Deixa um broto para lance de espera.
           *[other] Deixa { $count } brotos para lances de espera.
        }
    }
reason-guards = { $voice ->
        [past] Deixou o { $opponent } sem ter como conquistar a raiz em seguida.
       *[now] Deixa o { $opponent } sem ter como conquistar a raiz em seguida.
    }
reason-opens-nothing = { $voice ->
        [past] Não abriu nenhum broto novo.
       *[now] Não abre nenhum broto novo.
    }
reason-but-allows-win = { $voice ->
        [past] Mas permitiu ao { $opponent } vencer em { $win }.
       *[now] Mas permite ao { $opponent } vencer em { $win }.
    }
reason-resign = { $voice ->
        [past] O { $mover } desistiu.
       *[now] O { $mover } desiste.
    }
reason-illegal = Não é possível jogar { $played } aqui.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] A raiz em { $root } está em uma grande diagonal.
       *[no] A raiz em { $root } está fora das grandes diagonais.
    }
reason-switch = { $voice ->
        [past] A troca inverteu as cores dos jogadores.
       *[now] A troca inverte as cores dos jogadores.
    } { reason-root }
reason-missed-switch = { $square } deixou passar a única chance de trocar de cor e jogar com o { -red }. { reason-root }
reason-wrong-switch = A troca entregou o { -blue } ao outro jogador, que pode jogar { $square }. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square } permitiu ao { $opponent } vencer em { $win }.
reason-missed-win = { $square } deixou a partida continuar.
reason-closed-better = { $square } fechou { $better } de vez.
reason-allowed-wait = { $square } deixou ao { $opponent } um lance de espera em { $reply }.
reason-allowed-root = { $square } permitiu ao { $opponent } conquistar a raiz com { $reply }.
reason-allowed-claim = { $square } permitiu ao { $opponent } conquistar { $claimed } com { $reply }.
reason-allowed-settling = { $square } permitiu ao { $opponent } consolidar { $settled } com { $reply }.
reason-allowed-threat = { $square } permitiu ao { $opponent } jogar { $reply }, que não deixa defesa.
reason-left-root = { $square } deixou a raiz com o { $opponent }.
reason-is-better = { $square } é melhor.
reason-shows-later = A diferença só aparece alguns lances depois.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } não deixou nenhum lance de espera.
            [one] { $square } deixou um lance de espera, número ímpar.
           *[other] { $odd ->
                [yes] { $square } deixou { $count } lances de espera, número ímpar.
               *[no] { $square } deixou { $count } lances de espera, número par.
            }
        }
       *[instead] { $count ->
            [0] Já { $square } não deixa nenhum lance de espera.
            [one] Já { $square } deixa um lance de espera, número ímpar.
           *[other] { $odd ->
                [yes] Já { $square } deixa { $count } lances de espera, número ímpar.
               *[no] Já { $square } deixa { $count } lances de espera, número par.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } deixou o último lance de espera para o { $last }.
       *[instead] Já { $square } deixa o último lance de espera para o { $last }.
    }
reason-left-open = { $square } deixou a casa { $reply } aberta para o { $opponent }.
reason-opened = { $square } abriu { $reply } para o { $opponent }.

## What is on a square

reason-square-free = { $square } está livre. A raiz pode ir em qualquer casa.
reason-square-root = { $square } é a raiz.
reason-square-checker = { $red ->
        [yes] { $square } é uma peça vermelha. Nasceu de { $parent }.
       *[no] { $square } é uma peça azul. Nasceu de { $parent }.
    }
reason-square-bud = { $square } é um broto. Nasce de { $parent }.
reason-square-closed = A casa { $square } está fechada, porque toca mais de uma peça.
reason-square-apart = { $square } não toca nenhuma peça, então nada pode nascer ali ainda.

## What came of a try at an exercise

exercise-wins-too = Esse também vence.
exercise-answered = { $forced ->
        [yes] Agora o { $opponent } pode forçar a vitória.
       *[no] O { $opponent } tinha resposta.
    }
exercise-other-parent = Sua peça acabou nascendo de { $parent }.
exercise-root-not-claimed = A raiz ainda é do { $opponent }.
exercise-root-claimed-back = O { $opponent } ainda podia conquistar a raiz, e fez isso com { $reply }.
exercise-not-settled = A raiz ainda não está consolidada, então a partida continua.
exercise-other-square = { $square } não é a casa que procuramos. Tente de novo, agora com uma dica.
exercise-root-solved = A raiz em { $root } está resolvida: dali, o { $winner } pode forçar a vitória.
exercise-root-unsolved = A raiz em { $root } ainda não foi resolvida, então ninguém sabe ao certo quem vence dali.
exercise-switched = Você trocou de cor, então agora cabe a você proteger essa raiz.
exercise-stayed = Você ficou com o { -blue }, então essa raiz continua sendo do adversário.

## The Learn tab, and its cards on home

learn = Aprender
learn-rules = As regras
learn-course = Como vencer
learn-larger-boards = Em tabuleiros maiores
learn-start = Começar
learn-continue = Continuar
learn-up-next = A seguir
learn-all-done = Você concluiu todas as lições
learn-all-done-detail = Abra qualquer capítulo para refazê-lo.
learn-done = Feito
learn-count = { $done } de { $all }
learn-exercises-done = { $done } de { $all } exercícios feitos
learn-offer = Nunca jogou QBF?
learn-offer-detail = Aprenda as regras em cinco minutos
learn-no-thanks = Dispensar
learn-continue-rules = Aprenda as regras
learn-continue-course = Aprenda a vencer
learn-next-is = A seguir: { $chapter }

## An exercise

quiz-you-are = Você é o { $colour }
quiz-try-again = Tentar de novo
quiz-skip = Pular
quiz-show-question = Mostrar a resposta?
quiz-answer-is = A resposta é { $square }
learn-lessons = Lições
learn-leave = Sair da lição
learn-in-short = Em resumo
learn-all-lessons = Todas as lições
learn-show-me = Mostrar
learn-show-warning = Este exercício só vai contar como feito quando você voltar e resolvê-lo sem ajuda.
learn-answer-switch = A resposta é trocar de cor
learn-answer-stay = A resposta é ficar com o { -blue }
learn-answer-detail = Experimente e veja por quê.
learn-switch = Trocar de cor
learn-stay = Manter a cor
learn-right = Isso mesmo!
learn-right-shown = Isso. Volte depois e ache sem ajuda.
learn-wrong = Ainda não
learn-next = Próximo
learn-next-lesson = Próxima lição
learn-next-chapter = Próximo capítulo
learn-play = Enfrentar { $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.

-fact = { $says }

lesson-ask-plant = Toque em uma casa para colocar a raiz
lesson-ask-grow = Toque em um broto verde para jogar ali
lesson-ask-closed = Toque em uma casa vazia vizinha de duas peças
lesson-ask-parent = Toque na mãe da peça em destaque
lesson-ask-child = Jogue a partir da peça em destaque
lesson-ask-claim-back = Reconquiste a raiz
lesson-ask-claim-child = Conquiste a filha que é do Azul
lesson-ask-claim-far = Conquiste a raiz de longe
lesson-ask-stop-blue = Impeça o Azul de conquistar a raiz
lesson-ask-settle = Conquiste a raiz de vez
lesson-ask-switch = Trocar para o Vermelho ou ficar com o Azul?
lesson-ask-win-now = Vença em um lance
lesson-ask-win-in-two = Vença em dois lances
lesson-ask-find = Ache o lance vencedor
lesson-ask-find-any = Ache um lance vencedor
lesson-ask-threat = Toque no broto em que o Azul venceria na hora
lesson-ask-guard = Deixe a raiz a salvo por uma rodada
lesson-ask-claim-guard = Conquiste a raiz de modo que ela continue sua
lesson-ask-waiting = Toque no broto que é um lance de espera
lesson-ask-red-root = Coloque uma raiz boa para o Vermelho
lesson-ask-blue-root = Coloque uma raiz boa para o Azul
lesson-ask-solved-root = Coloque uma raiz resolvida a favor do Vermelho
lesson-ask-unsolved-root = Coloque uma raiz ainda não resolvida
lesson-ask-toward-edge = Jogue rumo à borda mais próxima
lesson-ask-staircase-end = Toque onde seus degraus chegariam à borda
lesson-ask-to-corner = Comece a escada que termina em um canto
lesson-ask-copy = Copie o último lance no espelho
lesson-ask-no-twin = Jogue no único broto sem gêmeo

## The root and its buds

lesson-open-squares-title = A raiz e seus brotos
lesson-open-squares-summary = Coloque a raiz e veja por onde a árvore pode crescer.
lesson-open-squares-1-teach = Você e seu adversário cultivam a mesma árvore, uma peça por vez. A primeira peça é a raiz, e a partida inteira é uma disputa por ela.
lesson-open-squares-1-praise = Essa é a raiz. Os brotos verdes ao redor mostram por onde a árvore pode crescer agora.
lesson-open-squares-1-nudge = Qualquer casa serve.
lesson-open-squares-2-teach = Cada um coloca uma peça na sua vez. Broto é uma casa vazia com exatamente uma peça vizinha, vermelha ou azul. Diagonais não contam.
lesson-open-squares-2-praise = Sua peça abriu novos brotos. Os brotos são os mesmos para os dois lados, e ninguém pode passar a vez.
lesson-open-squares-2-nudge = Qualquer broto verde serve.
lesson-open-squares-3-teach = Uma casa com duas peças vizinhas não tem broto. Dizemos que está fechada. É por isso que os ramos nunca se juntam.
lesson-open-squares-3-praise = As duas casas em destaque estão fechadas, e ninguém nunca vai poder jogar nelas.
lesson-open-squares-3-nudge = Olhe logo à esquerda ou à direita da raiz.

## Parents and children

lesson-parents-title = Mães e filhas
lesson-parents-summary = Toda peça nasce de outra.
lesson-parents-1-teach = Toda peça nasce daquela que ela tocava quando foi colocada. Essa é a mãe dela, e um galhinho liga as duas.
lesson-parents-1-praise = As peças em destaque são mãe e filha. Partindo de qualquer peça, vá de mãe em mãe e você chega à raiz.
lesson-parents-1-nudge = Siga o galhinho um passo em direção à raiz.
lesson-parents-2-teach = Uma peça sem filhas é uma ponta. Você pode jogar a partir de qualquer ponta, até das do adversário. Ao jogar, repare no disquinho dentro desta.
lesson-parents-2-praise = O disco ficou vermelho. A peça continua azul, mas agora é sua. Você a conquistou!
lesson-parents-2-nudge = Escolha um broto colado à peça em destaque.

## Claiming

lesson-claiming-title = A conquista
lesson-claiming-summary = Jogue a partir de uma peça adversária para conquistá-la.
lesson-claiming-1-teach = Jogue a partir de uma peça adversária para conquistá-la. A peça em destaque fez isso com a raiz, cujo disco ficou azul. Se a raiz for sua no final, você vence.
lesson-claiming-1-praise = Você conquistou a peça do Azul, e isso desfez a conquista que ela tinha feito. A raiz é sua de novo.
lesson-claiming-1-nudge = Escolha um broto colado à peça em destaque.
lesson-claiming-2-teach = Uma peça da sua cor só é sua enquanto todas as filhas dela forem suas. Só uma das três filhas da raiz é do Azul, e isso já basta.
lesson-claiming-2-praise = Agora as três filhas em destaque são suas, e a raiz também.
lesson-claiming-2-nudge = Ache o disco azul ao lado da raiz e jogue a partir dessa peça.

## Claims travel

lesson-chains-title = Conquista em cadeia
lesson-chains-summary = A conquista passa de filha para mãe, até chegar à raiz.
lesson-chains-1-teach = A conquista passa de filha para mãe. { -fact(id: 1, says: "A peça em destaque é do Azul") }, por isso a mãe dela é do Azul, e por isso a raiz também é.
lesson-chains-1-praise = Sua conquista passou pelas duas peças em destaque e chegou à raiz. Um lance distante pode decidir a partida.
lesson-chains-1-nudge = Jogue a partir da peça em destaque.

## Closing buds

lesson-closing-title = Fechar brotos
lesson-closing-summary = Jogue ao lado de um broto, e ninguém mais pode usá-lo.
lesson-closing-1-teach = { -fact(id: 1, says: "A raiz é sua") }, mas o Azul poderia conquistá-la no broto em destaque. Coloque uma peça ao lado desse broto para fechá-lo.
lesson-closing-1-praise = Você { -fact(id: 2, says: "fechou a casa em destaque") }, e o Azul não tem outra entrada. É fechando brotos que você se defende.
lesson-closing-1-nudge = Jogue ao lado do broto em destaque, não nele.

## How a game ends

lesson-early-end-title = Como a partida termina
lesson-early-end-summary = Quando ninguém mais pode conquistar a raiz, a partida acaba.
lesson-early-end-1-teach = Uma ponta sem broto ao lado nunca pode ser conquistada. Dizemos que está consolidada. O que uma peça consolidada conquista também se consolida.
lesson-early-end-1-praise = Nada pode nascer da sua peça, então ela conquistou a raiz de vez. A raiz está consolidada, e { -fact(id: 1, says: "você venceu") }.
lesson-early-end-1-nudge = Ache um broto da raiz que não deixe espaço para crescer.
lesson-early-end-2-teach = Para consolidar uma peça sua, deixe-a sem brotos e consolide todas as filhas dela a seu favor. Uma já virou madeira. Falta a que está em destaque.
lesson-early-end-2-praise = A raiz está consolidada, então os outros brotos não importam e { -fact(id: 1, says: "você venceu") }. A partida também termina quando acabam os brotos.
lesson-early-end-2-nudge = Conquiste a peça em destaque jogando em uma casa de onde nada possa nascer.

## The switch

lesson-switch-title = A troca
lesson-switch-summary = O Azul pode trocar de cor, então o Vermelho deve escolher uma raiz equilibrada.
lesson-switch-1-teach = Colocada a raiz, o Azul pode trocar de cor e virar o Vermelho. Uma raiz no canto tem poucos lados para proteger.
lesson-switch-1-praise = De um canto, { -fact(id: 1, says: "o Vermelho pode forçar a vitória") }, e agora o Vermelho é você. Seu adversário tem de jogar com o Azul.
lesson-switch-1-nudge = Uma raiz no canto é boa para o Vermelho.
lesson-switch-2-teach = Você não precisa trocar. Esta raiz não está em nenhuma das linhas de canto a canto, por isso é difícil de proteger.
lesson-switch-2-praise = Aqui { -fact(id: 1, says: "o Azul pode forçar a vitória") }. Então, ao colocar a raiz, escolha uma difícil de avaliar. Agora você sabe todas as regras!
lesson-switch-2-nudge = Esta raiz é boa para o Azul.

## Dead ends

lesson-dead-ends-title = Becos sem saída
lesson-dead-ends-summary = Uma peça que não abre brotos nunca pode ser conquistada. Procure sempre um lance assim.
lesson-dead-ends-1-teach = Procure um beco sem saída: um broto em que sua peça não abriria nenhum broto novo. Nada pode nascer dela, então ela é sua de vez.
lesson-dead-ends-1-praise = Sua peça { -fact(id: 1, says: "não abriu nenhum broto novo") }, e o Vermelho nunca vai conquistá-la. Ao Azul basta uma filha da raiz assim, então { -fact(id: 2, says: "você venceu") }.
lesson-dead-ends-1-nudge = Olhe ao lado da raiz.
lesson-dead-ends-2-teach = Use um beco sem saída também para proteger uma peça sua. { -fact(id: 1, says: "A peça em destaque é sua") }, mas o Vermelho ainda poderia conquistá-la por um broto.
lesson-dead-ends-2-praise = Você ocupou o último broto dela e { -fact(id: 2, says: "não abriu nenhum broto novo") }. Agora { -fact(id: 3, says: "a peça em destaque está consolidada") } a seu favor, e { -fact(id: 4, says: "você venceu") }.
lesson-dead-ends-2-nudge = Que broto o Vermelho usaria? Chegue lá primeiro.
lesson-dead-ends-3-teach = Com o Vermelho, você precisa de todas as filhas da raiz. { -fact(id: 1, says: "As peças em destaque já estão consolidadas") } a seu favor, então só falta uma filha.
lesson-dead-ends-3-praise = Você { -fact(id: 2, says: "conquistou a peça em destaque") } e { -fact(id: 3, says: "não abriu nenhum broto novo") }. Era o último ramo, então { -fact(id: 4, says: "você venceu") }.
lesson-dead-ends-3-nudge = Jogue a partir da última filha, em uma casa de onde nada possa nascer.
lesson-dead-ends-4-teach = Procure becos sem saída também fora dos cantos. Um broto é um beco sempre que todas as casas vazias ao lado dele já tocam alguma peça.
lesson-dead-ends-4-praise = Você { -fact(id: 1, says: "fechou as casas em destaque") } e { -fact(id: 2, says: "não abriu nenhum broto novo") }. Essa conquista é definitiva, e a raiz não tem mais lado livre.
lesson-dead-ends-4-nudge = Ache um broto cujas casas vizinhas vazias já sejam todas brotos.
lesson-dead-ends-5-teach = Ataque uma fileira de uma cor só: conquiste a última peça, e todas caem. Basta um beco sem saída ao lado de qualquer uma delas.
lesson-dead-ends-5-praise = Você { -fact(id: 1, says: "conquistou as peças em destaque") } de uma só vez e { -fact(id: 2, says: "não abriu nenhum broto novo") }. A raiz é sua para sempre, aconteça o que acontecer.
lesson-dead-ends-5-nudge = Desça pela fileira vermelha a partir da raiz.

## Settling by closing

lesson-settling-title = Fechar para consolidar
lesson-settling-summary = Deixe uma peça a salvo fechando o último broto dela pela casa vizinha.
lesson-settling-1-teach = Proteja sua peça em destaque, pois a raiz depende dela. O Azul poderia conquistá-la pelo broto em destaque. Não é preciso ocupar esse broto: basta fechá-lo.
lesson-settling-1-praise = Você { -fact(id: 1, says: "fechou a casa em destaque") }, e nada pode nascer ali. Agora { -fact(id: 2, says: "as peças em destaque estão consolidadas") }, e { -fact(id: 3, says: "você venceu") }.
lesson-settling-1-nudge = Jogue ao lado do broto em destaque, não nele.
lesson-settling-2-teach = Feche um broto quando quiser encerrar a luta. Ocupá-lo costuma abrir novos brotos, e a luta continua.
lesson-settling-2-praise = Você { -fact(id: 1, says: "fechou a casa em destaque") }, o último acesso à sua ponta ao lado da raiz. Essa ponta está a salvo de vez, então { -fact(id: 2, says: "você venceu") }.
lesson-settling-2-nudge = Sua ponta em e7 tem um broto. Feche-o.
lesson-settling-3-teach = Cuide do último broto da raiz, a única esperança do Azul. { -fact(id: 1, says: "A peça em destaque está consolidada") } a seu favor. Uma peça de qualquer ramo pode fechar um broto.
lesson-settling-3-praise = Você { -fact(id: 2, says: "fechou a casa em destaque") }. A raiz não pode ter mais filhas, e a única que tem é sua, então { -fact(id: 3, says: "você venceu") }.
lesson-settling-3-nudge = Que broto toca a5?
lesson-settling-4-teach = Siga sua conquista da raiz até a ponta onde ela começa. É essa ponta que você deve proteger.
lesson-settling-4-praise = Você { -fact(id: 1, says: "fechou a casa em destaque") }, ao lado da sua ponta. Agora { -fact(id: 2, says: "as peças em destaque estão consolidadas") }, e a raiz com elas.
lesson-settling-4-nudge = A ponta que importa é c1.
lesson-settling-5-teach = Esqueça o ramo longo, que é do Vermelho de vez. Sua peça em destaque tem dois brotos, e um só lance pode fechar os dois.
lesson-settling-5-praise = Você { -fact(id: 1, says: "fechou as casas em destaque") } de uma só vez. Sua peça nasceu em um ramo que já não conta, e mesmo assim { -fact(id: 2, says: "você venceu") }.
lesson-settling-5-nudge = Ache o broto que toca tanto d7 quanto e6.

## Stopping threats

lesson-threats-title = Parar ameaças
lesson-threats-summary = Pense no que o adversário faria se fosse a vez dele. Depois ocupe esse broto, ou feche-o.
lesson-threats-1-teach = Antes de jogar, imagine que é a vez do Azul. Seu adversário também está procurando becos sem saída.
lesson-threats-1-praise = { -fact(id: 1, says: "O Azul ameaça vencer no broto em destaque") }. Fica bem ao lado da raiz, e { -fact(id: 2, says: "o broto em destaque é um beco sem saída") }. Confira isso a cada lance.
lesson-threats-1-nudge = Olhe o lado livre da raiz.
lesson-threats-2-teach = Confira os outros ramos da raiz antes de lutar pelo que está em destaque. O jeito mais simples de parar uma ameaça é jogar lá primeiro.
lesson-threats-2-praise = { -fact(id: 1, says: "O Azul ameaçava vencer em a1") }, um beco sem saída. Você chegou primeiro, e agora { -fact(id: 2, says: "você ameaça vencer em a4 e c4") }.
lesson-threats-2-nudge = Onde o Azul jogaria se fosse a vez dele?
lesson-threats-3-teach = Confira cada beco sem saída ao lado de uma peça vermelha da qual a raiz dependa. A ameaça pode estar longe do último lance.
lesson-threats-3-praise = { -fact(id: 1, says: "O Azul ameaçava vencer em f7") }. Agora { -fact(id: 2, says: "g7 está consolidada") } a seu favor, e { -fact(id: 3, says: "você ameaça vencer em e3") }.
lesson-threats-3-nudge = Olhe o canto superior direito.
lesson-threats-4-teach = Escolha com cuidado: { -fact(id: 1, says: "o Azul ameaça vencer em qualquer dos dois brotos em destaque") }. Ocupar um broto também fecha os brotos vizinhos, e isso pode ajudar o Azul.
lesson-threats-4-praise = Você { -fact(id: 2, says: "fechou a5") } e { -fact(id: 3, says: "conquistou a raiz") }. Jogar em a5 teria consolidado a7, e { -fact(id: 4, says: "o Azul teria vencido") }.
lesson-threats-4-nudge = Feche a5 em vez de ocupá-la.
lesson-threats-5-teach = Cuidado com lances que fecham um broto de que você precisa. A raiz é do Vermelho por causa da peça em destaque, e só um broto ainda pode conquistá-la.
lesson-threats-5-praise = { -fact(id: 1, says: "O Vermelho ameaçava vencer em qualquer das duas casas em destaque") }, fechando seu broto. Você { -fact(id: 2, says: "conquistou a raiz") } a tempo e { -fact(id: 3, says: "fechou as casas em destaque") }.
lesson-threats-5-nudge = Use seu broto antes que o Vermelho o feche.

## Claim and close

lesson-claim-and-close-title = Conquistar e fechar
lesson-claim-and-close-summary = Conquiste a raiz com um lance que também feche um broto de que o adversário precisa.
lesson-claim-and-close-1-teach = Dois brotos conquistariam a peça em destaque e, com ela, a raiz. Escolha o que também cumpre uma segunda função.
lesson-claim-and-close-1-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou b1") }, o único outro lado dela, então { -fact(id: 3, says: "você pode forçar a vitória") }. Já com a3, { -fact(id: 4, says: "o Azul poderia forçar a vitória") }.
lesson-claim-and-close-1-nudge = Qual conquista também protege o lado livre da raiz?
lesson-claim-and-close-2-teach = Reconquiste e, no mesmo lance, feche um broto do Vermelho. O último lance dele não fechou nada, e essa é a sua chance.
lesson-claim-and-close-2-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }, por onde o Vermelho queria atacar. Agora { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-claim-and-close-2-nudge = O Vermelho quer c3. Conquiste a raiz e feche esse broto.
lesson-claim-and-close-3-teach = Escolha a conquista que deixa menos respostas ao Vermelho. Toda peça vermelha da qual a raiz depende é um alvo.
lesson-claim-and-close-3-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }. Agora o Vermelho tem de conquistar sua nova peça, e { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-claim-and-close-3-nudge = Você pode conquistar a4 diretamente.
lesson-claim-and-close-4-teach = Conquiste e feche também para se defender. { -fact(id: 1, says: "O Azul ameaça vencer em qualquer dos dois brotos em destaque") }, fechando sua única entrada.
lesson-claim-and-close-4-praise = Você { -fact(id: 2, says: "conquistou a raiz") }, { -fact(id: 3, says: "fechou a casa em destaque") } e { -fact(id: 4, says: "não abriu nenhum broto novo") }, tudo em um lance. Agora { -fact(id: 5, says: "você pode forçar a vitória") }.
lesson-claim-and-close-4-nudge = Conquiste a7 enquanto é tempo.
lesson-claim-and-close-5-teach = Veja os três brotos no canto inferior esquerdo. Quem jogar ali primeiro decide quais deles ficam abertos.
lesson-claim-and-close-5-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou b1") }, bem quando { -fact(id: 3, says: "o Azul ameaçava vencer em b1") }. Agora { -fact(id: 4, says: "você ameaça vencer em c1 e c5") }.
lesson-claim-and-close-5-nudge = A raiz é do Azul por causa de a2. Conquiste essa peça e feche um broto.

## The staircase

lesson-staircase-title = A escada
lesson-staircase-summary = Quando os dois lados conquistam e fecham, o ramo sobe como uma escada. Veja quem fica com o último degrau.
lesson-staircase-1-teach = O Azul acaba de conquistar sua peça em destaque. Responda fazendo a curva: conquiste a ponta do Azul e feche o broto ao lado da sua peça.
lesson-staircase-1-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }. Se tivesse seguido reto, ela estaria aberta e { -fact(id: 3, says: "o Azul poderia forçar a vitória") }.
lesson-staircase-1-nudge = Conquiste a ponta do Azul pelo lado.
lesson-staircase-2-teach = Faça a curva de novo. Cada degrau força o seguinte, e o ramo cresce como uma escada, com suas peças na mesma diagonal.
lesson-staircase-2-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou e4") }. Siga sua diagonal com os olhos: ela termina no canto, em g7.
lesson-staircase-2-nudge = Continue na diagonal.
lesson-staircase-3-teach = Leia a escada até o fim antes de jogar. A borda está perto, então veja quem fica com o último degrau.
lesson-staircase-3-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou f5") }. Se o Azul for para f7, { -fact(id: 3, says: "você vence em g7") }. Se for para g6, { -fact(id: 4, says: "você vence em g7") } também.
lesson-staircase-3-nudge = Suba mais um degrau pela diagonal.
lesson-staircase-4-teach = Termine a escada. Restam dois brotos, e um fecha o outro. O último degrau é um beco sem saída.
lesson-staircase-4-praise = Você { -fact(id: 1, says: "não abriu nenhum broto novo") }, e a escada inteira se consolidou. É por isso que uma raiz em uma linha de canto a canto é tão forte.
lesson-staircase-4-nudge = Conquiste a ponta do Azul.
lesson-staircase-5-teach = O Vermelho seguiu reto em vez de fazer a curva. Quando o adversário erra um degrau, conquiste e feche no lugar dele.
lesson-staircase-5-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }, o degrau que o Vermelho deixou passar. Agora { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-staircase-5-nudge = Conquiste a ponta do Vermelho e, no mesmo lance, feche f6.

## Guarding the root

lesson-holding-title = Proteger a raiz
lesson-holding-summary = Prefira um lance que deixe a raiz com você, sem que um único lance possa reconquistá-la.
lesson-holding-1-teach = Procure um lance que deixe o Azul sem ter como conquistar a raiz em seguida. Conquistá-la é fácil. Fazer a conquista durar uma rodada é bem mais difícil.
lesson-holding-1-praise = Você { -fact(id: 1, says: "fechou f7") }, e agora duas peças suas conquistam g6. O Azul não desfaz as duas conquistas em um lance, então { -fact(id: 2, says: "você pode forçar a vitória") }.
lesson-holding-1-nudge = Feche o último broto da raiz.
lesson-holding-2-teach = Faça uma segunda conquista em outro ramo. { -fact(id: 1, says: "A raiz é sua") } por causa da peça em destaque, mas o Vermelho poderia conquistar essa peça em seguida.
lesson-holding-2-praise = Você { -fact(id: 2, says: "conquistou a peça em destaque") }, e a raiz é duplamente sua. O Vermelho só consegue responder em um ramo, e { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-holding-2-nudge = Conquiste uma segunda filha da raiz.
lesson-holding-3-teach = Reforce a conquista da qual a raiz depende. Dê à peça em destaque uma segunda filha vermelha, e o Azul terá duas conquistas para desfazer.
lesson-holding-3-praise = Você reforçou sua conquista e { -fact(id: 1, says: "fechou a casa em destaque") }, o lado livre da raiz. O Azul não tem por onde entrar, e { -fact(id: 2, says: "você pode forçar a vitória") }.
lesson-holding-3-nudge = Há um lance que reforça a conquista e ainda fecha um broto.
lesson-holding-4-teach = Abra o mínimo de brotos que puder, pois cada um é um caminho para a reconquista. Aqui, cinco lances conquistam a raiz.
lesson-holding-4-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "não abriu nenhum broto novo") }, e o Azul não tem por onde entrar. Agora { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-holding-4-nudge = Qual dos cinco abre menos brotos?
lesson-holding-5-teach = Na dúvida, jogue rumo a uma borda ou a um canto, onde uma peça abre poucos brotos. No meio, ela pode abrir três.
lesson-holding-5-praise = Você { -fact(id: 1, says: "conquistou a raiz") }, { -fact(id: 2, says: "fechou a2") } e { -fact(id: 3, says: "não abriu nenhum broto novo") }. Depois de b3, o Azul teria três jeitos de reconquistá-la.
lesson-holding-5-nudge = A raiz é do Azul por causa de b1.

## Two threats at once

lesson-two-threats-title = Ameaça dupla
lesson-two-threats-summary = Crie duas ameaças que um só lance não consiga parar, e use a que sobrar.
lesson-two-threats-1-teach = Procure um lance que transforme brotos em becos sem saída. Uma ameaça dá para parar; duas ao mesmo tempo, muitas vezes não.
lesson-two-threats-1-praise = Agora { -fact(id: 1, says: "você ameaça vencer em a6 e a7") }. Se o Vermelho ocupar a7, isso fecha a6 e consolida sua peça em a5, então { -fact(id: 2, says: "você vence na hora") }.
lesson-two-threats-1-nudge = Transforme o canto em um beco sem saída.
lesson-two-threats-2-teach = Ataque a fileira de três do Azul: qualquer filha vermelha a salvo conquista todas. A peça em destaque, no fim da fileira, tem três brotos.
lesson-two-threats-2-praise = Você { -fact(id: 1, says: "conquistou a raiz") }, e agora { -fact(id: 2, says: "você ameaça vencer em qualquer dos dois brotos em destaque") }. O Azul só consegue parar uma ameaça.
lesson-two-threats-2-nudge = Dos três brotos, jogue no do meio.
lesson-two-threats-3-teach = Conquiste uma ponta de frente, e os brotos dos dois lados dela viram ameaças. Você vai encontrar essa forma muitas vezes.
lesson-two-threats-3-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "ameaça vencer em a3 e c3") }. Se o Azul ocupar a3, { -fact(id: 3, says: "você vence em c3") }.
lesson-two-threats-3-nudge = Conquiste b3 de frente.
lesson-two-threats-4-teach = Ameace tanto fechar um broto quanto ocupá-lo. Sua peça em destaque ficaria a salvo de vez se o último broto dela sumisse.
lesson-two-threats-4-praise = Agora { -fact(id: 1, says: "você ameaça vencer em qualquer dos dois brotos em destaque") }: um lance ocupa seu último broto, e o outro o fecha. O Vermelho não consegue parar os dois.
lesson-two-threats-4-nudge = Jogue de modo que f1 vire um broto.
lesson-two-threats-5-teach = Crie ameaças bem afastadas, que são as mais difíceis de parar. Você tem chances em dois ramos.
lesson-two-threats-5-praise = Você { -fact(id: 1, says: "conquistou b1") } e { -fact(id: 2, says: "fechou d3") }. Agora { -fact(id: 3, says: "você ameaça vencer em b4 e e1") }, em lados opostos da árvore.
lesson-two-threats-5-nudge = Ache um lance que ajude tanto c3 quanto a fileira de baixo.
lesson-two-threats-6-teach = Defenda-se com um lance que também crie ameaças. Você já viu esta posição: { -fact(id: 1, says: "o Azul ameaça vencer no broto em destaque") }.
lesson-two-threats-6-praise = Você { -fact(id: 2, says: "fechou a7") } e agora { -fact(id: 3, says: "ameaça vencer em b5 e d7") }. O Azul só consegue parar uma ameaça.
lesson-two-threats-6-nudge = Feche o broto em destaque em vez de ocupá-lo.

## A second front

lesson-second-front-title = Uma segunda frente
lesson-second-front-summary = O Azul precisa de um ramo da raiz, e o Vermelho, de todos. Por isso o Azul começa novas lutas.
lesson-second-front-1-teach = Tire os olhos do último lance. Com o Azul, você só precisa de um ramo da raiz, e pode ser um ramo novo.
lesson-second-front-1-praise = Esse canto estava livre o tempo todo, e { -fact(id: 1, says: "você venceu") }. Se você tivesse subido para f6, { -fact(id: 2, says: "o Vermelho poderia forçar a vitória") }.
lesson-second-front-1-nudge = Esqueça a escada. Olhe para a raiz.
lesson-second-front-2-teach = Não lute onde o Vermelho é forte. Ele conquistou a peça em destaque e está perto de consolidá-la.
lesson-second-front-2-praise = Seu novo ramo { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }. Agora o Vermelho tem duas lutas, e { -fact(id: 3, says: "você pode forçar a vitória") }.
lesson-second-front-2-nudge = A raiz tem um lado livre.
lesson-second-front-3-teach = Recomece. Esta escada contornou o canto e favorece o Vermelho, mas uma raiz no meio tem quatro lados.
lesson-second-front-3-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou a casa em destaque") }. Mesmo que o ramo antigo fique com o Vermelho, { -fact(id: 3, says: "você pode forçar a vitória") } com este.
lesson-second-front-3-nudge = Deixe o ramo antigo de lado.
lesson-second-front-4-teach = Com o Vermelho, proteja todos os ramos, até os mais calmos. Sua peça em destaque é filha da raiz, então o Azul pode começar uma luta ali.
lesson-second-front-4-praise = { -fact(id: 1, says: "O Azul ameaçava vencer em a5") }. Você chegou primeiro e { -fact(id: 2, says: "fechou a6") }. Agora { -fact(id: 3, says: "a4 está consolidada") }, e { -fact(id: 4, says: "você pode forçar a vitória") }.
lesson-second-front-4-nudge = Deixe a peça em destaque a salvo.
lesson-second-front-5-teach = Cuide primeiro do lado livre da raiz. { -fact(id: 1, says: "A raiz é do Azul") } por causa da peça em destaque, mas essa luta pode esperar.
lesson-second-front-5-praise = Você ocupou o último lado da raiz e { -fact(id: 2, says: "fechou d7 e f7") }. Só resta uma luta, e { -fact(id: 3, says: "você ameaça vencer em g7") }.
lesson-second-front-5-nudge = Conte os lados da raiz. Qual ainda está livre?

## The last word

lesson-last-word-title = A última palavra
lesson-last-word-summary = Só a última conquista vale. Antes de jogar, veja que brotos sua peça abriria.
lesson-last-word-1-teach = Confira o que cada lance abriria. Aqui vários conquistam a raiz, mas alguns estão envenenados: abrem um beco sem saída para o adversário.
lesson-last-word-1-praise = Você { -fact(id: 1, says: "não abriu nenhum broto novo") } e { -fact(id: 2, says: "pode forçar a vitória") }. Jogar a6 ou b7 abre o canto, e aí { -fact(id: 3, says: "o Azul vence em a7") }.
lesson-last-word-1-nudge = Não abra o canto para o Azul.
lesson-last-word-2-teach = Examine os brotos um a um. Veja o que cada um abriria e o que o Vermelho poderia fazer ali.
lesson-last-word-2-praise = Você { -fact(id: 1, says: "fechou d6") }, e só restam lances ruins ao Vermelho. Jogar em d6 parece igualmente bom, mas aí { -fact(id: 2, says: "o Vermelho vence em c6") }.
lesson-last-word-2-nudge = Feche d6.
lesson-last-word-3-teach = Deixe ao adversário só um broto envenenado. Ninguém pode passar a vez, então ele terá de jogar ali.
lesson-last-word-3-praise = Você { -fact(id: 1, says: "fechou f1") }, então { -fact(id: 2, says: "d1 é o único broto") }. O Vermelho tem de jogar ali, e aí { -fact(id: 3, says: "você vence em e1") }.
lesson-last-word-3-nudge = Deixe só d1 para o Vermelho.
lesson-last-word-4-teach = Procure o lance calmo, mesmo que a raiz fique com o Vermelho por enquanto. Três destes quatro brotos abrem um beco sem saída para ele.
lesson-last-word-4-praise = Você { -fact(id: 1, says: "não abriu nenhum broto novo") }, e o veneno ficou para o Vermelho. Contra a7, jogue b7 e { -fact(id: 2, says: "você vence") }. Contra g7, jogue f7 e { -fact(id: 3, says: "você vence") }.
lesson-last-word-4-nudge = Ache o lance que não abre nenhum broto novo.
lesson-last-word-5-teach = Conte os lances em um corredor estreito, onde todos são forçados: meu, seu, meu. Quem tem a última palavra ali?
lesson-last-word-5-praise = O corredor termina com você: a2, a1, b1. Aí o Azul tem de jogar g7, e { -fact(id: 1, says: "você vence em g6") }. Se você jogar g7 primeiro, { -fact(id: 2, says: "o Azul vence em g6") }.
lesson-last-word-5-nudge = g7 conquista a raiz, mas o que abre?

## Waiting moves

lesson-waiting-moves-title = Lances de espera
lesson-waiting-moves-summary = Um lance em um ramo consolidado não conquista a raiz, mas fecha os brotos vizinhos. Use um quando todos os outros estiverem envenenados.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "A peça em destaque está consolidada") }, então um lance no ramo dela não conquista a raiz. Ele devolve a vez e fecha os brotos vizinhos. É o que chamamos de lance de espera.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "O broto em destaque é o único lance de espera") }. No tabuleiro, esses brotos aparecem ocos. São o mais perto que se chega de passar a vez.
lesson-waiting-moves-1-nudge = Siga o ramo que começa na peça em destaque.
lesson-waiting-moves-2-teach = Evite o broto em destaque, que está envenenado. Ele abre um beco sem saída, e quem ficar com o beco decide a partida.
lesson-waiting-moves-2-praise = Você esperou, e agora { -fact(id: 1, says: "a7 é o único broto") }. O Azul tem de jogar ali, e aí { -fact(id: 2, says: "você vence em a6") }.
lesson-waiting-moves-2-nudge = Deixe que o Azul jogue no broto em destaque.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "A raiz é sua") }, então é só não estragar. Um dos dois brotos estragaria tudo.
lesson-waiting-moves-3-praise = Esse { -fact(id: 2, says: "foi um lance de espera") }. O Vermelho tem de jogar f1, e aí { -fact(id: 3, says: "você vence em g1") }.
lesson-waiting-moves-3-nudge = Qual broto abriria um beco sem saída para o Vermelho?
lesson-waiting-moves-4-teach = Tenha paciência. { -fact(id: 1, says: "A raiz é do Azul") }, e você poderia conquistá-la agora mesmo. O difícil é esperar.
lesson-waiting-moves-4-praise = Agora o Azul tem de jogar g7, e { -fact(id: 2, says: "você vence em f7") }. Mas, se você conquistar a raiz com g7, { -fact(id: 3, says: "o Azul vence em f7") }.
lesson-waiting-moves-4-nudge = Conquistar a raiz abre f7. Quem ficaria com essa casa?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Os brotos em destaque são os únicos lances de espera") }, e parece haver um para cada lado. Mas veja o que um faz com o outro.
lesson-waiting-moves-5-praise = Você { -fact(id: 2, says: "fechou g2") }, então os dois brotos eram um lance só. O Azul tem de jogar a2 ou b1, e aí { -fact(id: 3, says: "você vence em a1") }.
lesson-waiting-moves-5-nudge = Dois brotos lado a lado são um só lance de espera.

## Counting waiting moves

lesson-counting-title = Contar lances de espera
lesson-counting-summary = Quando todos os outros lances estiverem envenenados, conte os de espera e deixe um número par.
lesson-counting-1-teach = Fique com o último lance de espera. Quem ficar sem nenhum tem de jogar no broto em destaque, que está envenenado. Três brotos em fila podem ser um lance ou dois.
lesson-counting-1-praise = Você { -fact(id: 1, says: "fechou a5 e a7") }, então { -fact(id: 2, says: "não resta nenhum lance de espera") }. O Vermelho tem de jogar g2, e aí { -fact(id: 3, says: "você vence em g1") }.
lesson-counting-1-nudge = Gaste os três com uma só peça.
lesson-counting-2-teach = Conte também os brotos que um lance de espera abriria. Aqui, o envenenado é o broto em destaque.
lesson-counting-2-praise = Você { -fact(id: 1, says: "fechou f7") }, então g7 nunca se abre e { -fact(id: 2, says: "não resta nenhum lance de espera") }. Se você jogasse f7, { -fact(id: 3, says: "o Azul poderia forçar a vitória") }.
lesson-counting-2-nudge = Um dos dois daria ao Azul um lance de espera.
lesson-counting-3-teach = Se não der para gastar todos os lances de espera, deixe dois: um para o adversário e o último para você.
lesson-counting-3-praise = Agora { -fact(id: 1, says: "restam dois lances de espera") }: a6 para o Azul, depois a7 para você. O Azul tem de jogar a1, e { -fact(id: 2, says: "você vence em a2") }.
lesson-counting-3-nudge = Para cada lance de espera, conte quantos restariam.
lesson-counting-4-teach = Deixe um número par de lances de espera. Primeiro ache o broto envenenado, depois teste de cabeça cada lance de espera.
lesson-counting-4-praise = Agora { -fact(id: 1, says: "restam dois lances de espera") }: b7, depois a7. Já com a6, só { -fact(id: 2, says: "resta um lance de espera") }, e { -fact(id: 3, says: "o Vermelho poderia forçar a vitória") }.
lesson-counting-4-nudge = O broto g7 está envenenado. Deixe exatamente dois.
lesson-counting-5-teach = Conte lances, não brotos. Um broto isolado é um lance, e dois lado a lado também são um só.
lesson-counting-5-praise = Os brotos em destaque fecham um ao outro, então { -fact(id: 1, says: "restam dois lances de espera") }, e não três. O último é seu, e { -fact(id: 2, says: "você pode forçar a vitória") }.
lesson-counting-5-nudge = O broto c6 está envenenado. O que a2 abriria?
lesson-counting-6-teach = Conte os lances de espera em cada região e depois some. O corredor que começa no broto em destaque tem três lances.
lesson-counting-6-praise = Você { -fact(id: 1, says: "fechou g5") } e { -fact(id: 2, says: "abriu g7") }. Com os três do corredor, { -fact(id: 3, says: "restam quatro lances de espera") }, e { -fact(id: 4, says: "você pode forçar a vitória") }.
lesson-counting-6-nudge = Deixe um número ímpar lá em cima, para somar com os três.

## The root and the switch

lesson-root-and-switch-title = A raiz e a troca
lesson-root-and-switch-summary = No 7×7, fique com o Vermelho se a raiz estiver em uma linha de canto a canto, e com o Azul se não estiver.
lesson-root-and-switch-1-teach = Pense onde terminaria uma escada saindo da raiz. O Vermelho precisa que ela termine em um canto. As duas linhas de canto a canto são as grandes diagonais.
lesson-root-and-switch-1-praise = Neste tabuleiro, { -fact(id: 1, says: "o Vermelho pode forçar a vitória com a raiz nas grandes diagonais") }, e { -fact(id: 2, says: "o Azul pode forçar a vitória com qualquer outra raiz") }.
lesson-root-and-switch-1-nudge = Imagine um X de canto a canto.
lesson-root-and-switch-2-teach = Com o Azul, veja primeiro onde está a raiz. O centro parece exposto, com brotos nos quatro lados.
lesson-root-and-switch-2-praise = O centro está nas duas grandes diagonais, então { -fact(id: 1, says: "o Vermelho pode forçar a vitória") }. Não é fácil, mas o lado certo é o Vermelho.
lesson-root-and-switch-2-nudge = A raiz está em uma linha de canto a canto?
lesson-root-and-switch-3-teach = Decida se a borda é segura o bastante para o Vermelho. Uma raiz ali só tem três lados para proteger.
lesson-root-and-switch-3-praise = Esta raiz está fora das grandes diagonais, então { -fact(id: 1, says: "o Azul pode forçar a vitória") }. Comece pelo broto em destaque e procure becos sem saída ao longo da borda.
lesson-root-and-switch-3-nudge = A raiz está em uma linha de canto a canto?
lesson-root-and-switch-4-teach = Confira as duas grandes diagonais. É fácil esquecer a que vai do canto superior esquerdo ao inferior direito.
lesson-root-and-switch-4-praise = A raiz está na linha em destaque, então { -fact(id: 1, says: "o Vermelho pode forçar a vitória") }. Você escolheu o melhor lado antes da primeira luta.
lesson-root-and-switch-4-nudge = Siga a linha de a7 até g1.
lesson-root-and-switch-5-teach = Olhe bem, porque “quase” não basta. A um passo da diagonal, a escada termina na borda, e não no canto.
lesson-root-and-switch-5-praise = A raiz está ao lado da diagonal, não nela, então { -fact(id: 1, says: "o Azul pode forçar a vitória") }. O broto em destaque é um jeito de começar.
lesson-root-and-switch-5-nudge = A diagonal passa por b2 e c3.
lesson-root-and-switch-6-teach = Quando você coloca a raiz, é o adversário que escolhe a cor. Se ele sempre troca, você pode escolher ser o Azul.
lesson-root-and-switch-6-praise = Se ele trocar, o lado bom é seu: { -fact(id: 1, says: "o Azul pode forçar a vitória com a raiz fora das grandes diagonais") }. No 9×9, b2 parece a raiz mais equilibrada.
lesson-root-and-switch-6-nudge = Fique fora das duas grandes diagonais.

## Roots on larger boards

lesson-big-roots-title = Raízes em tabuleiros maiores
lesson-big-roots-summary = As grandes diagonais ainda parecem o melhor para o Vermelho. Saiba quais raízes têm prova e quais são só uma boa aposta.
lesson-big-roots-1-teach = Uma raiz está resolvida quando um computador já conferiu todas as defesas. No 9×9, a maioria está, mas só oito a favor do Vermelho. As mais simples são as que têm menos lados para proteger.
lesson-big-roots-1-praise = No 9×9, { -fact(id: 1, says: "o Vermelho pode forçar a vitória com a raiz nos cantos") }. Por uma prova bem mais longa, { -fact(id: 2, says: "o Vermelho também pode forçar a vitória com a raiz em c3, c7, g3 e g7") }.
lesson-big-roots-1-nudge = Vá até o fim de uma grande diagonal.
lesson-big-roots-2-teach = Esta raiz parece forte, tão perto do centro. Mas confira as grandes diagonais antes de escolher, como você faria no 7×7.
lesson-big-roots-2-praise = Ela fica a uma casa das duas linhas em destaque. Também no 9×9, { -fact(id: 1, says: "o Azul pode forçar a vitória com a raiz fora das grandes diagonais") }.
lesson-big-roots-2-nudge = A raiz está em uma linha de canto a canto?
lesson-big-roots-3-teach = Você ficou com o Azul, e a raiz tem quatro brotos à escolha. Um bom começo é levar a luta para a borda, onde há menos espaço.
lesson-big-roots-3-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "pode forçar a vitória") }. O caminho é longo, mas é assim que começa a prova do computador.
lesson-big-roots-3-nudge = A borda esquerda está a só duas casas.
lesson-big-roots-4-teach = Uma raiz no canto parece apertada, com só dois brotos. Mas esses são também os dois únicos lados que o Vermelho precisa proteger.
lesson-big-roots-4-praise = O canto fica em uma grande diagonal, e aqui não é preciso adivinhar: { -fact(id: 1, says: "o Vermelho pode forçar a vitória") }.
lesson-big-roots-4-nudge = Quem as grandes diagonais favoreciam no 7×7?
lesson-big-roots-5-teach = Quando você coloca a raiz, é o adversário que escolhe a cor. Se a raiz estiver resolvida, basta a ele pegar o melhor lado. Dê a ele um dilema de verdade.
lesson-big-roots-5-praise = No 9×9, { -fact(id: 1, says: "as casas em destaque são as únicas raízes não resolvidas") }. Para o computador, { -fact(id: 2, says: "b2 parece a mais equilibrada") }, junto com b8, h2 e h8.
lesson-big-roots-5-nudge = Fique em uma grande diagonal, ao lado de um canto ou perto do centro.
lesson-big-roots-6-teach = Em um tabuleiro grande o olho engana, então conte. A raiz está em uma grande diagonal quando fica à mesma distância das duas bordas mais próximas.
lesson-big-roots-6-praise = Duas casas para um lado e três para o outro: está fora, então { -fact(id: 1, says: "o Azul pode forçar a vitória") }.
lesson-big-roots-6-nudge = Conte as casas em destaque à direita, depois as de baixo.

## Reading a staircase

lesson-long-staircase-title = Ler uma escada
lesson-long-staircase-summary = Não conte os degraus. Siga sua diagonal com os olhos e veja onde ela encontra a borda.
lesson-long-staircase-1-teach = Você não precisa ler a escada lance a lance. Seus degraus caem todos na mesma diagonal. Os dois próximos estão em destaque: é só prolongar essa linha.
lesson-long-staircase-1-praise = Se o Azul continuar subindo, termina assim. Seu degrau no canto { -fact(id: 1, says: "não abriu nenhum broto novo") }, então { -fact(id: 2, says: "você venceu") }.
lesson-long-staircase-1-nudge = Depois desses vêm g7 e h6. Siga nessa direção.
lesson-long-staircase-2-teach = Leia a escada e confie no que leu. O fim ainda está longe, mas veja aonde sua diagonal leva.
lesson-long-staircase-2-praise = Você { -fact(id: 1, says: "conquistou a raiz") } e { -fact(id: 2, says: "fechou e4") }, a caminho de i1. O Azul pode sair da escada, mas { -fact(id: 3, says: "você pode forçar a vitória") } mesmo assim.
lesson-long-staircase-2-nudge = Sua diagonal termina em um canto, então continue nela.
lesson-long-staircase-3-teach = O primeiro degrau define a direção. Os dois brotos em destaque conquistam e fecham, mas começam escadas diferentes. Leia cada uma até a borda.
lesson-long-staircase-3-praise = Se o Azul continuar subindo, você fica com o canto. Aí { -fact(id: 1, says: "g4 está consolidada") }, e { -fact(id: 2, says: "g4 é sua") } de vez. O outro caminho termina em e1.
lesson-long-staircase-3-nudge = Trace uma linha da raiz passando por cada broto em destaque.
lesson-long-staircase-4-teach = Nem toda escada termina em um canto. Siga de novo a diagonal das suas peças vermelhas e veja onde esta escada vai dar.
lesson-long-staircase-4-praise = Ali não é canto, então seu degrau { -fact(id: 1, says: "abriu i8") }, e { -fact(id: 2, says: "a partida continua") }. Sozinha, esta escada não consolida nada.
lesson-long-staircase-4-nudge = Seus próximos degraus são f4 e g5. Siga nessa direção.
lesson-long-staircase-5-teach = A escada chegou à borda, e o Azul conquistou seu último degrau. Lá em cima não há mais broto para fechar, então olhe de novo a árvore inteira.
lesson-long-staircase-5-praise = Você { -fact(id: 1, says: "conquistou a raiz") }, { -fact(id: 2, says: "fechou b1") } e { -fact(id: 3, says: "pode forçar a vitória") }. Se tivesse insistido com i9, { -fact(id: 4, says: "o Azul poderia forçar a vitória") }.
lesson-long-staircase-5-nudge = Conquiste e feche no pé da escada.
lesson-long-staircase-6-teach = Outras peças podem fazer o papel do canto. Sua nova escada encontra a borda perto da peça em destaque. Seu degrau ali abriria algum broto?
lesson-long-staircase-6-praise = Agora { -fact(id: 1, says: "você pode forçar a vitória") }. Se o Azul continuar subindo, termina assim: seu degrau em d9 { -fact(id: 2, says: "não abriu nenhum broto novo") }, então { -fact(id: 3, says: "você venceu") }.
lesson-long-staircase-6-nudge = Suba o próximo degrau na diagonal de h5 a d9.

## The mirror

lesson-mirror-title = O espelho
lesson-mirror-summary = Com a raiz em uma grande diagonal, ramos gêmeos têm donos opostos. Por isso copiar é bom para o Azul.
lesson-mirror-1-teach = Imagine um espelho ao longo da diagonal em destaque. Cada casa de um lado tem uma gêmea do outro. Até aqui, você respondeu a cada lance na casa gêmea.
lesson-mirror-1-praise = Fácil, mas veja: { -fact(id: 1, says: "a raiz é do Azul") }. Ramos gêmeos têm donos opostos, e o Vermelho precisa dos dois, então { -fact(id: 2, says: "copiar até o fim perde") }.
lesson-mirror-1-nudge = Vá de d7 direto ao espelho e ande a mesma distância do outro lado.
lesson-mirror-2-teach = Com o Vermelho, você tem de parar de copiar a tempo. Procure um lance que o Azul não possa imitar. Um broto na linha do espelho não tem gêmeo.
lesson-mirror-2-praise = Você { -fact(id: 1, says: "não abriu nenhum broto novo") } e { -fact(id: 2, says: "venceu") }. Se tivesse copiado o Azul mais uma vez, em i8, { -fact(id: 3, says: "o Azul poderia forçar a vitória") }.
lesson-mirror-2-nudge = Há dois brotos na linha do espelho. Um é um beco sem saída.
lesson-mirror-3-teach = Agora você é o Azul, e o Vermelho acaba de parar de copiar seus lances. Vire o jogo: deixe todos os brotos simétricos de novo, na vez do Vermelho.
lesson-mirror-3-praise = Esse { -fact(id: 1, says: "foi um lance de espera") }. Agora o Vermelho tem de jogar primeiro. Basta um de dois ramos gêmeos, então { -fact(id: 2, says: "você pode forçar a vitória copiando") }.
lesson-mirror-3-nudge = Só um broto está na linha do espelho.
lesson-mirror-4-teach = No espelho, quem joga primeiro é copiado. Ache o lance de sobra que devolve a vez ao Vermelho. Ele pode abrir brotos novos, desde que sejam gêmeos.
lesson-mirror-4-praise = Você { -fact(id: 1, says: "abriu e6 e f5") }, que são gêmeos, como a8 e h1. Seja qual for a escolha do Vermelho, { -fact(id: 2, says: "você pode forçar a vitória copiando") }.
lesson-mirror-4-nudge = Deixe os gêmeos em paz e jogue na linha do espelho.
lesson-mirror-5-teach = Os brotos estavam todos simétricos até o Vermelho jogar a7. Não comece outra luta. Apenas conserte o espelho.
lesson-mirror-5-praise = Contra a7, você jogou na casa gêmea e { -fact(id: 1, says: "pode forçar a vitória copiando") }. Casas gêmeas nunca se tocam, então o lance do Vermelho nunca fecha a sua.
lesson-mirror-5-nudge = Vá de a7 direto ao espelho e ande a mesma distância do outro lado.
lesson-mirror-6-teach = O espelho funciona em qualquer tabuleiro, por mais espaço que reste. Os brotos estavam simétricos antes do lance do Vermelho, então você nem precisa calcular.
lesson-mirror-6-praise = Agora { -fact(id: 1, says: "você pode forçar a vitória copiando") }. Veja um final possível: o Vermelho escolheu cada lance, você jogou na casa gêmea e { -fact(id: 2, says: "venceu") }.
lesson-mirror-6-nudge = Vá de i3 direto ao espelho e ande a mesma distância do outro lado.

## The Puzzles tab

puzzles = Problemas
puzzle-fetching = Buscando os problemas…
puzzle-not-fetched = Os problemas não chegaram
puzzle-file-missing = Não foi possível baixá-los. Confira sua conexão. Depois de baixados, eles também funcionam offline.
puzzle-file-damaged = O arquivo que este site enviou está danificado na linha { $line }.
puzzle-your-rating = Seu rating de problemas
puzzle-total = { $solved ->
        [0] { $all } problemas para resolver
       *[other] { $solved } de { $all } resolvidos
    }
puzzle-next = Próximo problema
puzzle-by-grade = Por dificuldade
puzzle-by-idea = Por ideia: escolha uma para treinar
puzzle-count = { $solved } de { $all }
puzzle-grade = { $grade ->
        [1] Leve
        [2] Fácil
        [3] Médio
        [4] Difícil
       *[5] Infernal
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Suas ideias mais fortes e mais fracas
puzzle-idea-rating = Rating { $rating }
puzzle-idea-scale = O ponto é seu rating naquela ideia. O traço é seu rating geral de problemas, { $rating }.
puzzle-practise = Treinar “{ $idea }”
puzzle-mistakes = Seus erros
puzzle-mistakes-none = Nada para corrigir
puzzle-mistakes-due = { $count } para corrigir
puzzle-mistakes-next = { $days ->
        [1] Amanhã tem mais
       *[other] Tem mais em { $days } dias
    }
puzzle-mistakes-left = { $count ->
        [0] Por hoje é só
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
puzzle-mistakes-done = Nenhum para hoje. Um erro volta depois de um dia ou mais, para ver se a lição ficou.
puzzle-mistakes-empty = As vitórias que você deixar escapar nas partidas e os problemas que errar vão voltar aqui.
puzzle-comes-back = { $days ->
        [1] Este volta amanhã.
       *[other] Este volta em { $days } dias.
    }
puzzle-learned = Este você já aprendeu, então ele não volta mais.

## The three-minute run

puzzle-run = Corrida de 3 minutos
puzzle-run-best = { $best ->
        [0] Vença o relógio
       *[other] Recorde: { $best }
    }
puzzle-run-rules = Ache apenas o lance vencedor de cada problema. Três erros encerram a corrida. O relógio começa no seu primeiro lance.
puzzle-run-score = Pontos: { $score }
puzzle-run-strikes = Erros: { $strikes } de { $most }
puzzle-run-right = Certo!
puzzle-run-answer = Aqui o lance vencedor era { $square }.
puzzle-run-over = { $time ->
        [yes] Fim do tempo. Pontos: { $score }
       *[no] Três erros. Pontos: { $score }
    }
puzzle-run-record = É seu novo recorde!
puzzle-run-to-beat = { $best ->
        [0] Os primeiros são os mais fáceis, então olhe com calma.
       *[other] Seu recorde é { $best }.
    }
puzzle-run-again = Outra corrida
puzzle-run-ended = Corrida encerrada. Pontos: { $score }
puzzle-run-end = Encerrar
puzzle-run-leave-question = Encerrar esta corrida?
puzzle-run-leave-warning = Os pontos que você já fez continuam valendo.

## The daily puzzle

puzzle-daily = Problema do dia
puzzle-daily-solved = Resolvido hoje
puzzle-daily-shown = Amanhã tem um novo
puzzle-streak = { $days ->
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
puzzle-share = Enviar
puzzle-shared = { $slips ->
        [0] Problema do dia do QBF, { $date }: resolvido sem erros.
        [one] Problema do dia do QBF, { $date }: resolvido após { $slips } erro.
       *[other] Problema do dia do QBF, { $date }: resolvido após { $slips } erros.
    } Dias seguidos: { $days }.
puzzle-calendar = Calendário
puzzle-streak-now = { $days ->
        [0] Resolva cada um no dia para ter uma sequência.
        [one] Sua sequência é de { $days } dia.
       *[other] Sua sequência é de { $days } dias.
    }
puzzle-month-earlier = Mês anterior
puzzle-month-later = Próximo mês
puzzle-month-solved = Resolvidos no dia: { $solved }. Resolvidos depois: { $late }.
puzzle-play-day = Jogar o de { $date }
puzzle-day-solved = Resolvido
puzzle-day-late = Resolvido depois
puzzle-day-shown = Resposta vista
puzzle-date = { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[other] dezembro
    }
puzzle-month = { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[other] Dezembro de { $year }
    }
puzzle-weekday = { $day ->
        [0] 2ª
        [1] 3ª
        [2] 4ª
        [3] 5ª
        [4] 6ª
        [5] Sá
       *[other] Do
    }

## A puzzle

puzzle = Problema
puzzle-task = O { $colour } joga e vence
puzzle-task-detail = Ache o único lance que vence.
puzzle-task-again = Você já errou aqui antes. Ache um lance que vença.
puzzle-task-late = Este foi o problema de { $date }, por isso não conta para sua sequência.
puzzle-task-hold = O { $colour } joga e resiste
puzzle-task-hold-detail = O { $opponent } deve vencer, mas não facilite. Ache a única defesa que dura mais.
puzzle-task-choose = Trocar ou ficar com o { -blue }?
puzzle-task-choose-detail = O { -red } colocou a raiz. Escolha o lado que vence com o melhor jogo.
puzzle-task-judge = O { $colour } joga. Quem vence?
puzzle-task-judge-detail = A casa da raiz diz quem estava vencendo. O último lance jogou isso fora?
puzzle-task-count = A escada do { -red } tem de acabar em um canto, então ele precisa da raiz em uma grande diagonal: à mesma distância das duas bordas mais próximas.
puzzle-side-wins = { $side } vence
puzzle-switch = Trocar de cor
puzzle-stay = Manter a cor
puzzle-no-move = Aqui não há lance a encontrar. Escolha um lado com os botões.
puzzle-hollow-buds = Você também pode jogar em um broto oco. Ele não conquista a raiz, mas fecha os brotos vizinhos.
puzzle-crosses = Um X marca um broto que é fechado.
puzzle-keep-going = Boa! Continue
puzzle-answered = O { $opponent } respondeu com { $reply }. Você ainda pode forçar a vitória.
puzzle-replied = O { $opponent } respondeu com { $reply }.
puzzle-copy = Todo broto tinha um gêmeo do outro lado da linha tracejada, então copiar vence.
puzzle-still-there = Você ainda pode forçar a vitória.
puzzle-looking = Procurando a resposta…
puzzle-thinking = O { $opponent } está pensando…
puzzle-loses = Esse lance perde
puzzle-loses-sooner = Esse lance perde mais cedo
puzzle-wins-next-turn = Agora o { $opponent } vence no máximo na próxima rodada, faça você o que fizer.
puzzle-wrong-side = Esse lado perde
puzzle-ended = Isso encerrou a partida, e a raiz é do { $opponent }.
puzzle-solved = Resolvido!
puzzle-solved-daily = { $days ->
        [one] Resolvido! Começou uma sequência
       *[other] Resolvido! São { $days } dias seguidos
    }
puzzle-solved-late = Resolvido! Era o problema de { $date }
puzzle-solved-shown = Resolvido, depois de ver a resposta
puzzle-held = Todos os outros lances perdem em até duas rodadas.
puzzle-mirrored = Depois disso, todo broto tinha um gêmeo, e bastava ao { -blue } copiar para vencer.
puzzle-climbed = Foi um degrau de uma escada.
puzzle-show-why = Ver por quê
puzzle-twins = Aí todo broto tem um gêmeo, com a mesma letra. O { -blue } vence copiando.
puzzle-stairs-top = É o último degrau da escada em destaque.
puzzle-stairs-won = Se os dois lados continuarem subindo a escada, você vence em { $top }.
puzzle-stairs-lost = Saia da escada a tempo, porque subir até { $top } perde.
puzzle-stairs-open = Este degrau mantém a sua vitória, embora a escada acabe em { $top } sem consolidar a raiz.
puzzle-stairs-lit = A escada até aqui está em destaque.
puzzle-can-wait = A raiz já é sua, então você pode esperar.
puzzle-root-on = No { $size }, o { -red } pode forçar a vitória com qualquer raiz em uma grande diagonal, como { $root }.
puzzle-root-corner = No { $size }, o { -red } pode forçar a vitória a partir de um canto como { $root }, onde acaba uma grande diagonal.
puzzle-root-off = No { $size }, o { -blue } pode forçar a vitória contra qualquer raiz fora das grandes diagonais, como { $root }.
puzzle-first-move = Um caminho começa em { $square }.
puzzle-last-move-kept = O último lance do { $winner } manteve essa vitória.
puzzle-has-winning-move = O { $winner } ainda tem um lance vencedor.
puzzle-root-thrown = Então o { $loser } vencia, até { $square } jogar isso fora.
puzzle-missed-move = { $square } teria mantido a vitória
puzzle-rating-brief = Seu rating: { $rating } ({ $change })
puzzle-rating-same = Seu rating continua em { $rating }.
puzzle-left = Esse problema conta como erro, então seu rating agora é { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Seu rating subiu { $by } e foi para { $rating }.
       *[no] Seu rating caiu { $by } e foi para { $rating }.
    }
puzzle-play-it-out = Jogar até o fim
puzzle-best-play = O { $winner } vence com o melhor jogo
puzzle-playing-out = O computador está jogando pelos dois lados.
puzzle-played-out = O computador jogou pelos dois lados, e o { $winner } venceu.
puzzle-hint = Dica
puzzle-hint-question = Pedir uma dica?
puzzle-hint-warning = Se você resolver com a dica, seu rating será { $hinted }, em vez de { $clean }. Sair do problema vai contar como erro.
puzzle-hint-cost = Sem a dica, seria { $clean }.
puzzle-hint-root = Uma raiz em uma linha tracejada favorece o { -red }. Qualquer outra, o { -blue }.
puzzle-hint-last-move = Isso diz quem estava vencendo. Agora confira o último lance.
puzzle-hint-stairs = Siga a escada em destaque. Qual broto é o próximo degrau, e onde ela acabaria?
puzzle-hint-mirror = A linha tracejada é um espelho. Jogue de modo que todo broto tenha um gêmeo do outro lado.
puzzle-shortlist = Compare { $squares }. Um deles é o lance certo.
puzzle-answer = Resposta
puzzle-play-answer = Faça esse lance para continuar.
puzzle-show-warning = Não vai contar como resolvido, mas você terá outra chance em “Seus erros”.
puzzle-show-cost = Seu rating vai de { $before } para { $after }.
puzzle-show-warning-daily = O problema de hoje não vai contar como resolvido, e isso encerra a sequência.
puzzle-show-warning-mistake = Esta posição volta amanhã.
puzzle-learn-idea = Aprender a ideia
puzzle-lesson = Lição
puzzle-review = Revisão

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = a casa está fora do tabuleiro { $size }
illegal-taken = a casa está ocupada
illegal-touches-none = a casa não toca nenhuma peça
illegal-touches-several = a casa toca mais de uma peça
illegal-switch = a troca só é permitida logo depois da raiz
illegal-game-over = a partida já terminou

## Why a record cannot be read

unread-too-large = o conteúdo passa de 1 MB, grande demais para um registro
unread-not-text = este arquivo não é de texto, então não pode ser um registro
unread-no-game = nenhuma partida encontrada: esperavam-se lances como “e5 d5”, um link ou um JSON do Abstract Play
unread-several-games = há mais de uma partida aqui: forneça uma de cada vez
unread-other-game = este é um registro de “{ $name }”, não de QBF
unread-bad-size = tamanho “{ $text }”: o tamanho do tabuleiro deve ser 7, 9, 11 ou 13
unread-notation = o cabeçalho “Notation: { $name }” não foi reconhecido: a única notação é “variations and notes”
unread-two-sizes = o registro indica dois tamanhos de tabuleiro, { $first } e { $second }
unread-other-size = o tamanho do tabuleiro no registro é { $own }, mas foi pedido o tamanho { $asked }
unread-json = não foi possível ler o JSON: { $detail }
unread-json-stack = não foi possível ler o JSON: o campo “stack” não começa pelo tabuleiro vazio
unread-json-variant = não foi possível ler o JSON: a variante “{ $name }” é desconhecida
unread-json-switch = não foi possível ler o JSON: “{ $text }” não diz se os jogadores trocaram de cor
unread-json-unknown = este JSON não foi reconhecido: não tem “moves” nem é o estado de uma partida do Abstract Play
unread-archive = há mais de uma partida aqui: o arquivo tem { $games } partidas de QBF, então forneça uma de cada vez
unread-archive-too-large = o arquivo tem { $games } partidas de QBF, e só é possível ler até { $limit }
unread-archive-of-others = { $games ->
        [0] não há nenhuma partida de QBF neste arquivo
        [one] a única partida deste arquivo não é de QBF
       *[other] nenhuma das { $games } partidas deste arquivo é de QBF
    }
unread-unpaired = há um “{ $mark }” sem par nas variantes e notas
unread-move = lance { $number } na ordem de jogo, “{ $text }”: { $cause }
unread-move-of-variation = lance { $number } de uma variante, “{ $text }”: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = não é um lance (um lance é uma casa, como e5, ou swap, ou resign)
bad-move-interruption = não é um lance, embora haja mais lances depois
bad-move-off-assumed-board = a casa está fora do tabuleiro 9×9 (sem tamanho indicado, foi usado 9)
bad-move-stray-number = não é um lance nem o número do próximo lance
bad-move-misnumbered = tem o número { $number }, então falta ou sobra um lance antes dele
bad-move-resigns-out-of-turn = só quem tem a vez pode desistir, e a vez é do { $colour }
bad-move-timeout-out-of-turn = só quem tem a vez pode perder por tempo, e a vez é do { $colour }
bad-move-timeout-in-variation = só a própria partida pode ser perdida por tempo

## The limits of variations

variations-unknown-position = essa posição não está entre as variantes
variations-too-many-moves = as variantes podem ter no máximo { $limit } lances
variations-note-too-long = uma nota pode ter no máximo { $limit } caracteres, e todas juntas, { $total }

## What the reader assumed or left out

reading-size-assumed = o tamanho do tabuleiro não foi indicado, então foi usado 9×9
reading-size-guessed = o { $side } antes do primeiro lance foi entendido como o tamanho do tabuleiro
reading-skipped = { $lines ->
        [one] o trecho “{ $text }” não foi lido como lances
       *[other] { $lines } linhas, como “{ $text }”, não foram lidas como lances
    }
reading-labelled = o que vem depois de “{ $label }” foi lido como lances
reading-link-cut-short = o link termina em “…”, então podem faltar os últimos lances
reading-stopped = a partida parou antes do fim ({ $why }), então ficou como estava
reading-resigned-out-of-turn = o { $loser } desistiu na vez do { $mover }, então a partida ficou como estava
reading-result-differs = o registro diz que o { $winner } vence, mas os lances não confirmam
reading-exploration-left-out = só a linha principal foi lida, não as outras linhas do Playground
reading-games-left-out = { $games ->
        [one] uma partida do arquivo ficou de fora: { $cause }
       *[other] { $games } partidas do arquivo ficaram de fora. Na primeira, { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = Copiado para a área de transferência.
clipboard-empty = Copie algo primeiro. Não há texto na área de transferência.
file-saved = Salvo como { $file }.
file-not-saved = Não foi possível salvar o arquivo: { $cause }.
file-nothing-saved = Nada foi salvo.
file-not-opened = Não foi possível abrir { $file }: { $cause }.
file-no-chooser = Cole o texto do arquivo. Este sistema não tem seletor de arquivos.

## Why nothing can be saved

storage-denied = Este navegador não permite armazenar dados aqui.
storage-full = O armazenamento está cheio ou bloqueado.
store-no-folder = Inicie o QBF com --data-dir. Ele não achou uma pasta pessoal onde salvar.
store-in-use = O QBF já está aberto. Feche a outra cópia, e esta passa a salvar.
store-not-copied = Não foi possível ler { $file }, porque a cópia falhou: { $cause }.
store-damaged = O arquivo { $file } está danificado.
store-not-open = Não foi possível abrir os dados salvos.
store-not-written = Não foi possível gravar os dados. O disco pode estar cheio.
store-read-only = Não é possível gravar em { $folder }: { $cause }.
store-part-newer = { $part ->
        [games] Suas partidas foram salvas por um QBF mais novo e ficam como estão.
        [analyses] Suas análises foram salvas por um QBF mais novo e ficam como estão.
        [settings] Seus ajustes foram salvos por um QBF mais novo e ficam como estão.
       *[other] Parte do seu progresso foi salva por um QBF mais novo e fica como está.
    }
store-part-damaged = { $part ->
        [games] Os dados das suas partidas estão danificados e ficam como estão.
        [analyses] Os dados das suas análises estão danificados e ficam como estão.
        [settings] Os dados dos seus ajustes estão danificados e ficam como estão.
       *[other] Parte do seu progresso salvo está danificada e fica como está.
    }
store-set-aside = Os dados danificados foram guardados como { $place }.
store-not-set-aside = Não foi possível pôr de lado os dados danificados. { $reason }

## Closing a text box that has something new in it

draft-title = Salvar o que você escreveu?
draft-discard = Descartar
draft-resume = Voltar ao texto

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = não há tela onde abrir uma janela (o qbf-engine não precisa de uma)
start-bad-display = não foi possível abrir a tela. O servidor gráfico está rodando, com as bibliotecas instaladas? [{ $cause }]
start-no-graphics = nenhum recurso gráfico utilizável foi encontrado. O QBF precisa de { $system ->
        [windows] DirectX 12 ou Vulkan
        [macos] Metal
       *[other] Vulkan ou OpenGL 3.3
    }. Atualize o driver de vídeo ou jogue em um navegador.
start-failed = o QBF não consegue iniciar: { $fault }

## Languages

language = Idioma
language-model-made = As traduções foram feitas por um modelo de IA, a partir do inglês, e podem ter erros.
language-coming = Baixando { $language }…
language-not-fetched = Não foi possível baixar { $language }. Confira sua conexão e escolha o idioma de novo.
language-unknown = O QBF não tem o idioma que este link pede.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, um jogo de Mark Steere
page-description = Cultive a árvore. Conquiste a raiz. Um jogo de tabuleiro sem fator sorte e sem empates, contra o computador ou com amigos.
page-preview = Uma partida de QBF que virou uma árvore em flor
page-picture = Uma árvore de peças vermelhas e azuis cresce no tabuleiro
page-pitch = Cultive a árvore. Conquiste a raiz.
page-credit = Um jogo de Mark Steere
page-loading = Carregando o jogo
page-rule = Jogue a partir de uma peça adversária para conquistá-la. As conquistas correm rumo à raiz, e você vence se ela for sua no final.
page-canvas = Tabuleiro de QBF. Use as setas para se mover, Enter para colocar uma peça e Tab para chegar aos botões. O ponto de interrogação lista as teclas.
page-moves = Lances
page-invitation = Convite
page-away = O foco do teclado saiu do jogo. Volte com Tab ou clique nele.
page-no-script = Ative o JavaScript e recarregue a página. O QBF precisa dele.
page-open-title = Abrir uma partida ou um backup
page-record = Registro
page-paste-here = Cole aqui um convite, um registro, um link ou um JSON do Abstract Play.
page-text-to-share = Texto para compartilhar
page-reload = Recarregar
page-open = Abrir
page-choose-file = Escolher arquivo
page-share = Compartilhar
page-copy = Copiar
page-send = Enviar…
page-done = Pronto
page-save = Salvar
page-cancel = Cancelar
page-too-old = Atualize o navegador e confira se o WebGL2 e o WebAssembly estão ativados. O Safari precisa ser 16.4 ou mais recente.
page-no-graphics = Ative a aceleração gráfica ou tente outro navegador. O QBF precisa de WebGL2.
page-not-downloaded = Não foi possível baixar o jogo. Confira sua conexão e recarregue a página.
page-not-started = Não foi possível baixar ou iniciar o jogo ({ $cause }). Confira sua conexão e recarregue a página.
page-crashed = Algo deu errado no jogo. Recarregue a página para continuar.
page-graphics-lost-again = Feche outras abas e recarregue a página para continuar. O navegador fica desligando os gráficos.
page-graphics-lost-offline = O navegador desligou os gráficos. O jogo continua quando você estiver online de novo.
page-copied = Copiado para a área de transferência.
page-copy-by-hand = Selecione o texto e copie-o manualmente.
page-press-copy = Toque em “Copiar” ou selecione o texto e copie-o manualmente.
page-share-text = Copie isto e envie.
page-share-record = Envie este registro a alguém. Para abrir, é só escolher “Registro” e depois “Colar”.
page-share-link = Mandem este link um ao outro, a cada lance, para jogar. A partida inteira está nele.
page-downloaded = Procure { $file } nos seus downloads.
page-file-not-opened = Não foi possível abrir esse arquivo.
page-call = ● { $news } – QBF
page-no-notifications = Você vai ouvir um som no lugar do aviso. Este navegador não permite notificações aqui.
