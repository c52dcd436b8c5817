# Brazilian Portuguese ("você"). This translation is a model's.
#
# Glossary
#   piece: peça; brick (3D): bloco; well: poço; board: campo; stack: pilha; gap: buraco; slot, shaft: vão
#   row: linha; line of fruit: trinca; layer: camada; clear: limpar; burst: estourar; pick: colher; chain: cadeia
#   stone: pedra; garbage: lixo; hold: reserva, reservar; queue: fila; bag: saco; lock: travar; outline: contorno
#   turn: girar; in 3D, tip: tombar, spin: rodar, roll: rolar; lower: descer; drop: soltar
#   game: jogo, partida; round: rodada; race: corrida; best: recorde; hint: dica; gamepad: controle
#   Journey: Jornada; stage: fase; puzzle: desafio; opener: abertura; review: análise; settings: ajustes
#   leaderboard: ranking; ranked run: ranqueada; rank: posição; room: sala; seat: vaga
#   Kept: T-spin, spin, combo, back-to-back, perfect clear, soft drop, hard drop, kick, finesse, DAS, ARR, PPS, APM,
#   fumen, bot, host, replay, rating, and the openers' names
#   Portuguese counts 0 as [one], so a count that can be 0 has a variant of its own.

## editor

editor-title = Editor: { $mode }
editor-open = Abrir no editor
editor-from-here = Editar daqui
editor-return = Voltar ao editor
editor-keep-solution = Salvar esta solução
editor-no-room = A primeira peça não tem espaço para surgir
editor-not-kept = A posição do editor será perdida ao sair: { $cause }

does-move = Mover
does-paint = Pintar
does-erase = Apagar
does-tools = Ações
does-board = Campo
does-take-out = Tirar
does-edit = Editar

tool-undo = Desfazer
tool-redo = Refazer
tool-mirror = Espelho
tool-clear = Limpar
tool-copy = Copiar
tool-paste = Colar
tool-rules = Regras
tool-puzzle = Desafio
tool-try = Testar

editor-layer = Camada { $low } de { $all }
editor-rows = Linhas { $low } a { $high }
editor-page = Pág. { $page } de { $all }
editor-hold = Reserva
editor-add = Pôr
editor-queue = { $count ->
    [0] Fila
   *[other] Fila de { $count }
}
    .empty = Definir peças
editor-pieces = Fila
    .hold = Fila e reserva
editor-more-shapes = Mais
editor-pieces-note = A forma vai para a casa acesa. Depois destas peças, o modo sorteia as dele.
editor-pieces-fruit = A forma vai para a casa acesa. Escolha uma das frutas dela para trocar.

editor-about-well = Clique ou arraste para pintar. Pintar uma casa com a mesma cor a apaga. As teclas 0 a 8 escolhem o pincel.
editor-about-well-solid = Uma camada vista de cima, com a de baixo ao fundo. Page Up, Page Down e a roda do mouse mudam a camada.
editor-about-brush = O pincel para pintar. As teclas 0 a 8 também escolhem um.
editor-about-pieces = As peças que vêm primeiro. Depois o modo sorteia as dele.
editor-about-height = Page Up, Page Down e a roda também servem.
editor-about-page = As outras páginas do fumen. A vírgula e o ponto também as viram.
editor-about-undo = Desfaz a última mudança, como Ctrl+Z.
editor-about-redo = Refaz a mudança, como Ctrl+Y.
editor-about-mirror = Troca esquerda e direita, no campo e nas peças. F faz o mesmo.
editor-about-clear = Esvazia o campo e mantém as peças.
editor-about-copy = Copia a posição como fumen ou, se não couber em um, como arquivo de jogo. Ctrl+C faz o mesmo.
editor-about-paste = Cola um fumen ou um arquivo de jogo, como Ctrl+V.
editor-about-rules = O modo, 2D ou 3D, e suas opções.
editor-about-puzzle = Dê um objetivo e um título, e salve entre os seus desafios.
editor-about-try = Joga na hora, como T. O menu de pausa traz você de volta.

editor-rules = Regras
    .note = Casas e peças que não cabem nestas regras ficam de fora. Desfazer as traz de volta.
editor-mode = Modo
editor-gravity = Gravidade
    .note = Sem gravidade, a peça espera você.

editor-puzzle = Desafio
editor-untitled = Meu desafio
editor-needs-goal = Antes, dê um objetivo: limpar algo ou esvaziar o campo.
goal-not-asked = Não
goal-row-rows = Linhas a limpar
goal-row-layers = Camadas a limpar
goal-row-chain = Tamanho da cadeia
goal-row-t-spin = Linhas do T-spin
goal-row-empty = Esvaziar o campo
goal-row-pieces = Limite de peças
editor-title-field = Título
    .advice = O nome dele na lista de desafios.
    .does = Pronto
editor-lesson-field = Lição
    .advice = Aparece ao lado do campo. Se vazia, mostra o objetivo.
    .does = Pronto
editor-solve = Testar
    .note = Resolva uma vez, e suas teclas podem virar a solução que os outros vão ver.
editor-save = Salvar
    .note = Salva em Desafios, entre os seus.
editor-save-new = Salvar como novo
    .note = Salva como um novo desafio e deixa o antigo como está.
editor-copy-file = Copiar arquivo
    .note = Copia o arquivo de jogo, com objetivo e tudo, para outra pessoa colar.
editor-saved = { $title } está nos seus desafios
editor-not-saved = O desafio não foi salvo: { $cause }

asks = Com { $pieces ->
    [one] uma peça
   *[other] { $pieces } peças
}, { $tasks }.
asks-both = { $first } e { $second }
asks-rows = limpe { $count ->
    [one] uma linha
   *[other] { $count } linhas
}
asks-layers = limpe { $count ->
    [one] uma camada
   *[other] { $count } camadas
}
asks-chain = faça uma cadeia de { $count }
asks-t-spin = faça um T-spin de { $count ->
    [one] uma linha
   *[other] { $count } linhas
}
asks-empty = esvazie o campo

copied-fumen = Copiado como fumen
copied-file = Copiado como arquivo
paste-fumen = { $pages ->
    [one] Fumen aberto
   *[other] Fumen de { $pages } páginas aberto
}
paste-file = Arquivo de jogo aberto
paste-nothing = Não há fumen nem arquivo de jogo para colar
paste-bad-fumen = Fumen inválido: { $cause }
paste-bad-file = Esse arquivo de jogo não abre: { $cause }
bad-file = { $name }: { $cause }

own-puzzles = Os seus
own-new = Nova posição
    .note = Abre o editor com o campo vazio, para treinar uma posição ou criar um desafio.
own-carry-on = Continuar editando
    .note = Abre o editor como você o deixou.
own-paste = Colar um fumen
    .note = Abre o fumen ou o arquivo de jogo que você copiou.
own-card = Seu desafio
own-edit = Editar
own-delete = Excluir
    .question = Excluir?
    .no = Manter
own-no-goal = Uma posição sem objetivo.
own-unreadable = Ilegível
own-not-listed = Não deu para listar seus desafios: { $cause }
own-not-deleted = O desafio não foi excluído: { $cause }

## journey

menu-journey = Jornada
does-stage = Fase
does-garden = Jardim
garden-lane = As Macieiras
    .short = Maçãs
garden-vineyard = O Vinhedo
    .short = Vinhedo
garden-walls = O Jardim Murado
    .short = Muros
garden-glasshouse = A Estufa
    .short = Estufa
garden-terraces = Terraços ao Luar
    .short = Terraços
stage-numbered = { $number }. { $name }
stage-shut = Passe uma das duas fases anteriores para abrir esta.
stage-rules = Fase { $number }, com regras de { $mode }
stage-start = Jogar
stage-next = Próxima fase
stage-again = De novo
stage-skip = Pular esta fase
stage-guide = Guiar meu começo
stage-hint = Quero uma dica
stage-to-map = Mapa
stage-won-1 = Feito!
stage-won-2 = Muito bem!
stage-won-3 = Perfeito!
stage-new-best = { $took }: novo recorde!
stage-next-star = Para outra estrela: { $mark }
stage-lost-pieces = Sem mais peças
stage-lost-full = O poço encheu
stage-left = { $label }: { $value }.
stage-quote = { $name }: “{ $words }”
figure-stars = Estrelas
figure-pieces-left = Restam peças
figure-stack = Altura
figure-stack-touch = Pilha
figure-stones-in-touch = Pedras em
figure-stones-in = Pedras após
    .value = mais { $count }

goal-pick = Colha { $shown } { $fruit }
    .left = Falta colher
goal-lines = Limpe { $shown } { $lines }
    .left = Falta limpar
goal-score = Faça { $shown } pontos
    .left = Faltam pontos
goal-tSpins = { $count ->
        [one] Faça um T-spin
       *[other] Faça { $shown } T-spins
    }
    .left = Faltam T-spins
goal-survive = Aguente { $shown } peças
    .left = Faltam peças
goal-chain = Faça uma cadeia de { $shown }
    .left = Maior cadeia
goal-burst = Estoure { $shown } frutas juntas
    .left = Maior estouro
goal-atOnce = Limpe { $shown } { $lines } de uma vez
    .left = De uma vez
goal-combo = Faça um combo de { $shown }
    .left = Maior combo
goal-free = Desenterre as frutas
    .left = Enterradas
goal-stones = Tire todas as pedras
    .left = Pedras
goal-empty = Esvazie o poço
    .left = Ainda no poço
goal-win = Vença { $name }
    .left = Folga do rival
goal-fruit = frutas
    .g = uvas
    .a = maçãs
    .b = bananas
    .p = peras
    .o = laranjas
goal-rows = { $count ->
        [one] linha
       *[other] linhas
    }
goal-layers = { $count ->
        [one] camada
       *[other] camadas
    }

mark-finish = por terminar
measure-pieces = { $count ->
        [one] Com uma peça
       *[other] Com { $count } peças
    }
    .mark = { $count ->
        [one] com uma peça
       *[other] em até { $count } peças
    }
    .spare = { $count ->
        [0] Estrelas
        [one] Se acabar nesta
       *[other] Se acabar em { $count }
    }
measure-seconds = Em { $time }
    .mark = em até { $time }
    .spare = Se acabar em { $time }
measure-height = Sua pilha chegou à altura { $count }
    .mark = pilha de altura até { $count }
    .spare = Sem passar de { $count }
    .spare-touch = Até { $count }

coach-left = À esquerda
coach-right = À direita
coach-away = Afaste
coach-toward = Aproxime
coach-soft = Desça
coach-hard = Solte
coach-hold = Reserve
coach-astray = Saiu diferente. Continue ou comece de novo.
coach-again = Recomeçar
coach-no-room = Sem espaço para girar. Mova um pouco antes.

stage-first-pick = 1ª colheita
    .lesson = Alinhe três frutas iguais e elas estouram. É assim que se colhe.
    .hint = Solte cada peça no contorno branco, para as frutas caírem ao lado de outras iguais.
    .piece1 = Duas maçãs, e outra lá embaixo!
    .piece2 = Agora, pera com pera.
    .piece3 = Esta combina nas duas pontas.
stage-a-good-turn = Um bom giro
    .lesson = Três em coluna também estouram. Gire a peça para escolher qual ponta desce.
    .hint = Ponha cada peça em pé: a maçã no vão das maçãs, e a pera no das peras.
    .piece1 = Mande a maçã na frente.
    .piece2 = A pera está na outra ponta.
stage-up-the-stairs = Escada acima
    .lesson = Diagonais também valem.
    .hint = Falta a fruta de baixo em cada escada: uma uva à esquerda, uma laranja à direita.
    .piece1 = Complete a diagonal de uvas.
    .piece2 = Sua vez: complete as laranjas.
stage-dominoes = Dominó
    .lesson = As frutas de cima descem o tanto que estourou embaixo, e podem estourar também: uma cadeia.
    .hint = Comece pelas maçãs, bem à esquerda. A pera então cai ao lado das outras peras.
    .piece1 = Estoure as maçãs e veja o que cai.
stage-pear-picking = Tempo de peras
    .lesson = Aqui as peças caem sozinhas e surgem em qualquer lugar e posição. Só as peras contam.
    .hint = Junte pera com pera, mesmo que sejam só duas. Estoure outras frutas para manter a pilha baixa.
stage-stone-by-stone = Pedra por pedra
    .lesson = Pedras não combinam, mas uma linha cheia de parede a parede some, tenha o que tiver.
    .hint = Complete a linha de cima com a peça longa. Depois enfie a próxima no buraco que sobrar.
    .piece1 = Encha a linha de parede a parede.
    .piece2 = Sua vez: feche o último buraco.
stage-buried-treasure = Tesouro enterrado
    .lesson = Há frutas presas sob estas pedras. Encha as linhas de pedra de parede a parede para soltá-las.
    .hint = Jogue no meio, sem cobrir as pedras. Evite estouros: eles abrem as linhas que você está enchendo.
stage-fruit-salad = Tutti-frutti
    .lesson = A cozinha quer bananas e laranjas, e não troca uma pela outra.
    .hint = Deixe as bananas de um lado e as laranjas do outro, para cada uma que chegar ter companhia.
stage-bumper-crop = Supersafra
    .lesson = Uma peça pode fechar várias trincas de uma vez. Linhas cheias não contam. Aqui nada cai.
    .hint = Não gire a primeira peça. Solte-a no lado esquerdo da vala, onde ela fecha duas trincas.
stage-molehills = Toca de tatu
    .lesson = A cada quatro peças sobe uma linha de pedras. Fique longe do topo.
    .hint = Estoure algo com toda peça que puder, e deixe aberto o buraco da linha de pedras mais alta.
stage-the-long-fuse = Pavio longo
    .lesson = Este monte é quase uma cadeia. Conserte com uma peça e acenda com a próxima.
    .hint = Procure pares com uma terceira fruta igual logo acima: são os elos. Não estoure nada com a primeira peça.
stage-pip = Carocinho
    .lesson = Linhas e cadeias mandam pedras ao poço do rival. Carocinho vive nas nuvens e nunca arruma nada.
    .hint = Linhas cheias mandam pedras, e cada passo de uma cadeia após o primeiro também. Jogue baixo e deixe Carocinho errar.
    .greets = Ué! Já começou? Eu estava olhando uma nuvem.
    .loses = Que divertido! De onde veio tanta pedra?
    .wins = Ganhei? Vou contar para a nuvem.
stage-windfalls = Fruta caída
    .lesson = Em Colheita a peça se desfaz ao pousar, e as frutas soltas caem até onde der.
    .hint = Deite a peça sobre a torre, com a maçã para fora da borda. A maçã cai junto das outras.
    .piece1 = Deixe a maçã para fora da borda.
stage-up-your-sleeve = Carta na manga
    .lesson = Você pode reservar uma peça e pegá-la de volta quando quiser.
    .hint = Reserve a primeira peça. As maçãs da seguinte unem os dois pares.
    .piece1 = Agora não serve. Troque pela próxima.
stage-nutcracker = Quebra-nozes
    .lesson = Aqui linhas cheias não somem. Mas um estouro quebra as pedras ao lado.
    .hint = Ponha cada peça em pé num vão, com a fruta que combina para baixo.
    .piece1 = Estoure as maçãs entre as pedras.
    .piece2 = Sua vez: as peras.
stage-bunches = Cachos
    .lesson = O contorno acende as frutas que estourariam. Só as uvas contam.
    .hint = Deixe as uvas por cima, ao alcance das próximas. Reserve a peça que não tiver uva.
stage-set-the-trap = Arme a arapuca
    .lesson = Cadeias se constroem. Primeiro junte frutas sem estourar, depois dispare tudo.
    .hint = Procure frutas que formariam trinca se as de baixo sumissem. Não estoure nada com a primeira peça.
    .piece1 = Primeiro, mais um elo.
    .piece2 = Agora dispare.
stage-cold-store = Câmara fria
    .lesson = As frutas do ano passado estão sob um piso de pedra. Quebre-o.
    .hint = Uma trinca deitada sobre as pedras quebra três delas. Vá de um lado ao outro.
stage-market-day = Dia de feira
    .lesson = Um estouro sozinho vale 30. O quarto passo de uma cadeia vale 16 vezes mais.
    .hint = Não estoure logo. Empilhe pares sobre pares por algumas peças, depois estoure embaixo.
stage-gleaning = A xepa
    .lesson = Não deixe nada. Duas peças bastam.
    .hint = Conte cada fruta, no poço e por vir. Todas precisam sair alinhadas, de três em três ou mais.
stage-hailstorm = Granizo
    .lesson = A cada cinco peças, chovem pedras.
    .hint = Estoure embaixo e ao lado das pedras. O que você monta logo é soterrado, então faça cadeias curtas.
stage-avalanche = Avalanche
    .lesson = A encosta toda está para cair. Basta uma peça.
    .hint = Passe a peça pela encosta e olhe o contorno. Ele numera cada passo da cadeia.
stage-from-seed = Do zero
    .lesson = Um poço vazio, e ninguém para montar a cadeia por você.
    .hint = Ponha duas iguais em coluna, uma fruta diferente em cima e então a terceira. Estourar a do meio junta as três.
stage-vera = Vera Videira
    .lesson = Cadeias jogam pedras no rival e anulam as que esperam por você. Vera guarda tudo para uma grande cadeia.
    .hint = Ataque cedo: uma cadeia de dois ou três soterra a que ela está montando.
    .greets = Psiu, meu bem. Estou cultivando algo especial.
    .loses = Soterrada! E estava quase madura.
    .wins = O que é bom vem em cachos, meu bem.
stage-mind-the-gap = Olha o vão
    .lesson = Aqui não há frutas, e a cor não importa. Só linhas cheias somem.
    .hint = Cada peça cabe certinho no buraco mais alto. A última entra de ponta.
    .piece1 = Encha a de cima.
    .piece2 = O quadrado fecha mais duas linhas.
    .piece3 = Sua vez. Onde esta se encaixa?
stage-four-at-once = Quatro juntas
    .lesson = Linhas juntas valem muito mais. Deixe uma coluna livre para a peça longa.
    .hint = O quadrado completa o muro. Depois ponha a peça longa em pé, encostada à direita.
    .piece1 = Complete o muro, menos uma coluna.
    .piece2 = Agora a longa, em pé.
stage-spadework = Pá e enxada
    .lesson = Mantenha o topo da pilha plano, sem deixar buracos embaixo.
    .hint = Antes de soltar, olhe o contorno: se houver um buraco embaixo, tente outro giro ou outro lugar.
stage-jigsaw = Encaixe
    .lesson = Estas quatro peças enchem a moldura certinho.
    .hint = A peça longa fica deitada no fundo, e o quadrado, no meio dela.
stage-garden-path = A trilha
    .lesson = Cinco de largura: as linhas vêm rápido, e os apuros também.
    .hint = Olhe a próxima peça antes de pôr esta, e deixe um lugar para ela.
stage-the-old-wall = O velho muro
    .lesson = Desmonte o muro de cima para baixo, linha por linha.
    .hint = Nunca cubra o próximo buraco. Ponha as peças que não servem o mais longe dele que puder.
stage-crooked-mile = Caminho torto
    .lesson = Só peças tortas, e nenhuma longa à vista.
    .hint = Ponha os zigue-zagues em pé, cada tipo sobre o seu. Use o T para acertar os degraus.
stage-pinwheel = Cata-vento
    .lesson = Quatro iguais formam um quadrado. Mas como?
    .hint = Cada T fica de costas para um lado. Comece com um deitado no chão, de ponta para cima.
stage-downhill = Ladeira
    .lesson = As peças caem quatro vezes mais rápido. Decida cedo.
    .hint = Escolha o lugar enquanto a peça ainda está em Próxima. Mova primeiro e gire na descida.
stage-the-long-wait = A longa espera
    .lesson = Desta vez, erga você o muro e derrube quatro linhas juntas.
    .hint = Deixe vazia a coluna da direita e encha as outras sete, sem buracos, até vir uma peça longa.
stage-high-tide = Maré alta
    .lesson = O chão sobe a cada seis peças. Vá cavando.
    .hint = Limpar só as suas linhas não basta. Desça até as pedras e não cubra os buracos delas.
stage-old-bartlett = Seu Pereira
    .lesson = Cada linha que você limpa sobe no poço dele. Ele é bem lento, mas nunca erra uma peça.
    .hint = Ele não vai errar, então ganhe no ritmo: faça mais linhas do que ele consegue cavar.
    .greets = Faz sessenta anos que ergo este muro. Sem pressa.
    .loses = Ora, ora. Não é que a pressa tem seu valor?
    .wins = Devagar e sempre, jovem. Devagar e sempre.
stage-save-it = Fica para depois
    .lesson = Nas regras modernas, você pode reservar uma peça e pegá-la de volta quando quiser.
    .hint = Reserve a primeira peça e use a longa. Depois reserve de novo para recuperar a primeira.
    .piece1 = Esta ainda não encaixa.
    .piece2 = Agora pegue a primeira de volta.
stage-under-the-eaves = Sob o beiral
    .lesson = Aqui a peça ainda desliza depois de pousar.
    .hint = Desça o primeiro quadrado até o chão sem soltar, e deslize para a esquerda, sob o teto.
    .piece1 = Desça e deslize para baixo do teto.
    .piece2 = As outras duas descem reto.
stage-the-twist = O giro
    .lesson = Girando, o T entra num vão onde nunca entraria caindo. Isso é um T-spin.
    .hint = Ponha o T em pé, desça até o fim e gire mais uma vez, para ele apontar para baixo.
    .piece1 = Em pé, até o fundo, e gire de novo.
stage-quick-march = Passo rápido
    .lesson = Contra o relógio. Solte cada peça assim que estiver no lugar.
    .hint = Segure uma direção para correr até a parede, e sempre termine soltando.
stage-potting-up = Replantio
    .lesson = Cave através das pedras. Reserve as peças que atrapalhariam.
    .hint = Veja onde está o próximo buraco e empilhe do outro lado. Uma peça em pé entra melhor.
stage-keep-it-going = Não pare
    .lesson = Limpe uma linha com cada peça, uma após a outra. Isso é um combo.
    .hint = Toda peça precisa fechar uma linha. Se esta não fecha, talvez a da reserva feche.
stage-best-in-show = Grande prêmio
    .lesson = Os pontos vêm de linhas feitas juntas, com 50% a mais por quatro duas vezes seguidas.
    .hint = De uma em uma não vai dar. Deixe uma coluna livre e uma peça longa na reserva.
stage-spotless = Impecável
    .lesson = Três das próximas quatro peças enchem este canto certinho.
    .hint = Uma peça sobra: deixe-a na reserva. As linhas que somem no caminho abrem espaço para as outras.
stage-cloudburst = Aguaceiro
    .lesson = As peças pousam quase na hora, mas você tem meio segundo para deslizá-las.
    .hint = Mantenha o meio da pilha mais alto, para a peça poder escorregar para os dois lados.
stage-twice-twisted = Giro em dobro
    .lesson = Um T-spin precisa de um teto sobre um canto do vão. Monte dois.
    .hint = Reserve o T. Ponha um quadrado avançando uma casa sobre o vão, depois gire o T para baixo dele.
stage-undertow = Ressaca
    .lesson = O chão sobe a cada quatro peças, e as peças são rápidas.
    .hint = Limpe toda linha que puder, mesmo uma por vez, e nunca cubra o buraco de cima.
stage-zest = Gominho
    .lesson = Duas linhas ou mais de uma vez mandam pedras e anulam as que vêm para você. Gominho é rápido e descuidado.
    .hint = Uma linha só não manda nada. Espere Gominho se enrolar e mande quatro de uma vez.
    .greets = Vamos? Estou pronto desde ontem. Bora, bora!
    .loses = Rápido demais? Eu? Isso não existe. De novo!
    .wins = Piscou, perdeu!
stage-depth = Indo fundo
    .lesson = Agora o poço tem um piso. Cubra-o todo, e a camada some.
    .hint = O mapa De cima mostra os buracos. Leve cada bloco até o lugar dourado antes de soltar.
    .piece1 = Leve o bloco até o buraco dourado.
    .piece2 = Falta um buraco.
stage-weathervane = Galo do tempo
    .lesson = Rode um bloco, e ele gira sem se inclinar.
    .hint = Os dois buracos apontam para o fundo. Rode cada bloco uma vez.
    .piece1 = Este buraco vai no outro sentido.
    .piece2 = Sua vez: rode, leve e solte.
stage-fence-post = A estaca
    .lesson = Tombe ou role um bloco para deitá-lo ou deixá-lo em pé.
    .hint = Tombe o quadrado na camada de cima. Depois role o bloco longo para ficar em pé sobre o vão.
    .piece1 = Deite o quadrado.
    .piece2 = Ponha este em pé.
stage-six-bricks = Seis blocos
    .lesson = Os seis primeiros blocos cobrem este piso certinho, se todos ficarem deitados.
    .hint = Ponha os blocos grandes nos cantos e veja se o resto pode ser coberto de dois em dois.
stage-flowerpot = Vasinho
    .lesson = Um poço minúsculo, e agora os blocos caem sozinhos.
    .hint = Feche primeiro a camada mais baixa. Um bloco pode ficar saliente, se não deixar buraco embaixo.
stage-apple-loft = O celeiro
    .lesson = Frutas de novo, em trincas: na largura, na altura ou do fundo para a frente. Diagonais não valem.
    .hint = A coluna é a trinca mais fácil de ver. Ponha maçã sobre maçã.
stage-root-cellar = O porão
    .lesson = Três pisos de pedra, cada um com seus buracos.
    .hint = Feche os buracos do piso de cima e deixe as sobras na parede do fundo, longe dos buracos de baixo.
stage-double-decker = Dois andares
    .lesson = Derrube duas camadas com um bloco.
    .hint = Deixe um vão aberto, de duas camadas, e encha todo o resto. Depois ponha nele um bloco em pé.
stage-cider-press = Espremedor
    .lesson = Um bloco no lugar certo estoura este monte inteiro.
    .hint = Gire a câmera para ver todos os lados. Uma trinca que estoura embaixo derruba mais frutas.
stage-knot-garden = Labirinto
    .lesson = Alguns destes blocos são torcidos e não ficam deitados, por mais que você gire.
    .hint = Apoie no chão três cubos do bloco torcido e deixe o quarto para cima, junto a uma parede.
stage-groundswell = Vagalhão
    .lesson = A cada cinco blocos sobe um piso de pedra.
    .hint = Cada piso novo tem um buraco. Limpe logo as suas camadas para chegar até ele.
stage-captain-plantain = Capitão Nanica
    .lesson = Cada camada que você limpa sobe no porão dele. Ele mantém o ritmo e quase nunca erra.
    .hint = Duas camadas de uma vez mandam duas. Mantenha seu poço baixo e não pare muito para pensar.
    .greets = Quarenta anos estivando carga. Olho nos cantos, marujo!
    .loses = Afundei! Os jardins são seus, marujo. Todos os cinco.
    .wins = Navio em ordem sempre vence. Volte a bordo!

## leaderboards

servers = Escolher servidor
    .note = Cada servidor tem seus próprios rankings e ratings.
servers-other = Outro servidor…
server-address = Endereço do servidor
    .advice = Digite ou cole o endereço de um servidor, como example.org:7447. Peça a quem cuida dele.
    .does = Ir
    .unreadable = Isso não é um endereço.
server-asking = Consultando…
server-wait = Um momento
server-cut = Interrompida
    .lost = O servidor não tem mais esta partida. Ele pode ter sido reiniciado.
server-retry = Repetir

quick-match = Duelo rápido
    .note = Jogue versus contra alguém do seu nível.
quick-find = Buscar rival
    .note = Cada rodada muda seu rating. Você tem um para cada tipo de regras.
quick-waiting = Buscando um rival do seu nível…
    .bot = Ninguém ainda. Jogue com um bot, sem valer rating. A busca continua, e um rival entra no lugar dele.
quick-rating = Regras: { $rules }, seu rating: { $rating }
quick-stop = Parar a busca
quick-bot = Esperar jogando com Bot { $strength }
quick-meanwhile = Buscando rival { $time }
quick-meanwhile-touch = { $time }
quick-found = Seu rival é { $name }.
quick-rated = Seu rating subiu { $size }, para { $rating }.
    .same = Seu rating continua { $rating }.
    .down = Seu rating caiu { $size }, para { $rating }.
quick-rematch = Revanche
    .over = Fim do duelo. A revanche também vale rating.
    .wanted = Seu rival quer revanche.
    .asked = Esperando seu rival aceitar a revanche…
    .gone = O duelo acabou, e seu rival saiu.
quick-alone = Mais um?
quick-another = Buscar outro rival

boards = Rankings
    .note = Os melhores de cada jogo, com replays. Jogue uma ranqueada para entrar.
board-play = Jogar ranqueada
board-name = Seu nome
    .advice = Digite um nome para jogar. Todos podem vê-lo nos rankings deste servidor, com seus replays.
    .does = Jogar
board-daily = Jogo de hoje
board-who = Pessoas
    .bots = Bots
board-rating = Rating
board-page = Do { $first }º ao { $last }º
board-empty = Ninguém aqui ainda
    .more = Não há mais
board-rank = { $rank }º lugar
    .beyond = fora do top { $rank }
board-own = Seu recorde: { $merit }, { $rank }
    .none = Você ainda não tem ranqueada aqui.
board-own-try = 1ª tentativa de hoje: { $merit }, { $rank }
    .none = Só vale a sua primeira ranqueada do dia.
board-own-rating = Seu rating: { $merit }, { $rank }
    .none = Um duelo rápido dá um rating a você.
does-watch = Ver
does-copy-link = Copiar link

replay-link = Replay
    .fetching = Baixando o replay…
    .missing = Sem replay

run = Ranqueada
run-waiting = O servidor está sorteando suas peças…
run-caption = Partida ranqueada. Não tem pausa.
    .daily = Vale a primeira tentativa. Não tem pausa.
run-menu = Menu
    .note = A ranqueada não tem pausa
    .back = Voltar ao jogo
    .restart = Recomeçar
    .leave = Encerrar
run-rank = { $rank }º lugar
    .asking = Consultando sua posição…
    .unfinished = Só entra no ranking quem cumpre o objetivo.
    .nothing = Só entra no ranking quem marca pontos.
    .unknown = Não dá para pedir sua posição ao servidor.
    .late = O servidor ainda não ranqueou a partida.
    .stands = Não foi recorde. { $own }
    .spent = Esta foi por diversão. { $own }
run-top-ten = Top 10 deste servidor
run-copy = Copiar o link
run-to-board = Ranking

public-rooms = Salas públicas
    .note = Salas abertas a todos, de dois a oito jogadores. Não valem rating.
public-open = Abrir sala pública
    .note = Ela aparece aqui para qualquer um entrar. Você escolhe o jogo.
public-none = Nenhuma sala ainda
    .note = Se alguém abrir uma sala pública, ela aparece aqui.
    .unknown = Não deu para listar as salas
public-room = { $mode }, { $taken } de { $seats }
    .playing = { $mode }, em jogo
    .open = { $game }. Há uma vaga livre.
    .full = { $game }. Você assiste até abrir uma vaga.

identity = Você neste servidor
    .note = Jogue como você em outro aparelho, ou apague seus dados.
identity-name = Aqui você é
    .note = Acompanha Seu nome, no menu Online, a partir da próxima ranqueada.
    .none = Você ainda não jogou aqui
    .unknown = Não se sabe quem você é aqui
    .how = Não há conta. O servidor conhece você na primeira ranqueada ou duelo rápido.
identity-show = Ver um código
    .note = Use em outro aparelho ou navegador, para ser o mesmo jogador lá.
    .advice = No outro aparelho, vá em { $server }, Você neste servidor, Usar código. Ele vale uma vez, por { $minutes } min. Quem o usar pode jogar como você.
    .failed = Sem código
identity-enter = Usar código
    .note = Seja o mesmo jogador de um aparelho em que você já jogou.
    .advice = Digite o que aparece em Ver um código, no outro aparelho.
    .does = Usar
    .unreadable = Um código tem oito letras e números, como CFHJ-KL23.
    .done = Este aparelho agora joga como { $name }.
identity-delete = Apagar meus dados
    .note = Tira deste servidor seu nome, pontos, ratings e ranqueadas.
    .sure = Tem certeza?
    .advice = Seu nome, pontos, ratings e ranqueadas de lá somem para sempre, em todos os seus aparelhos. Seus Recordes ficam.
    .no = Não, manter
    .yes = Sim, apagar
    .done = Seus dados neste servidor foram apagados.

## menus

language = pt
notation = 1.234,5
    .thousands = .
    .decimal = ,
    .date = { $day }/{ $month }/{ $year }
    .short-date = { $day }/{ $month }
game-name = Windfall
game-tagline = Frutas caindo, em 2D e em 3D

menu-play = Jogar
menu-continue = Continuar { $mode }
menu-daily = Jogo do dia
menu-online = Online
menu-puzzles = Desafios
menu-records = Recordes
menu-settings = Ajustes
menu-quit = Sair
menu-open-file = Abrir um arquivo
menu-back = Voltar
menu-other-games = Outros jogos
part-missing = Não deu para carregar. Tente de novo.

does-choose = Escolher
does-go = Ir
does-back = Voltar
does-open = Abrir
does-change = Mudar
does-options = Opções
does-play = Jogar
does-continue = Continuar
does-add = Adicionar
does-remove = Tirar uma
does-use = Usar
does-done = Pronto
does-paste = Colar
does-forget = Excluir
does-bring-forward = Destacar um campo
does-pause = Pausa
does-step = Passo
does-skip = Pular
does-speed = Ritmo
does-take-over = Assumir

modes-title = Escolha um jogo
modes-play = Jogar { $mode }
modes-so-far = Até aqui
modes-continue = Continuar o jogo salvo
modes-guide = Como jogar
modes-race = Corrida…
modes-players = Jogadores…
modes-left-player = Jogador esq.
modes-right-player = Jogador dir.
modes-practice = Treino
    .off = Não
    .on = Sim
    .weightless = Sem queda
    .notice = Treino: desfazer e dicas, mas sem recorde.
best = Recorde
best-none = Ainda não há
guide-title = Como jogar: { $mode }

group-flat = 2D
group-solid = 3D
group-modern = Moderno
group-rivals = Rivais
custom-open = Personalizar…
custom-title = Regras próprias: { $mode }
custom-changed = { $count ->
    [one] { $count } mudança
   *[other] { $count } mudanças
}
custom-standard = Regras padrão
    .help = Restaura todas as regras abaixo. Jogos com outras regras têm recordes à parte.
custom-saved = Regras que você salvou. Valem em todo modo moderno e no versus.
custom-in-force = Em uso
custom-save = Salvar as regras…
    .help = Salva com um nome, para este modo e os outros.
custom-name = Nome das regras
    .advice = Se o nome já existir, as antigas são trocadas.
    .does = Salvar
    .full = Já há { $most } conjuntos. Exclua um antes.

seats-versus = Quem joga?
seats-race = Corrida em { $mode }
seats-count = Jogadores
seats-seat = Jogador { $number }
seats-advice = Duas pessoas podem dividir o teclado; as outras precisam de controle. Cada uma tem seu manejo em Ajustes.
seats-advice-touch = Uma pessoa joga por toque. As outras precisam de teclado ou controle, ou podem entrar online.
seat-person = Pessoa
seat-keys-touch = Pessoa
seat-keys = Teclado
seat-gamepad = Controle
seat-bot1 = Bot 1, fácil
seat-bot2 = Bot 2
seat-bot3 = Bot 3
seat-bot4 = Bot 4
seat-bot5 = Bot 5, difícil

seat-engine = Engine
name-engine = Engine
rival-engine = Uma engine
engine-needs-modern = Uma engine só joga com regras modernas. Mude as regras ou quem joga.
engine-needs-standard = Uma engine não entende a regra própria "{ $rule }". Restaure-a ou mude quem joga.
engine-stand-in = Não há engine definida, então { $bot } joga no lugar.

## modes

mode-fruit = Frutas
    .blurb = Alinhe três frutas iguais, como der, ou encha uma linha.
    .before = Toda peça é feita de frutas. Mova e gire enquanto ela cai.
    .during = Três iguais em linha, coluna ou diagonal estouram. Uma linha cheia também.
    .after = O que estava em cima cai. Se formar outra trinca, a cadeia vale mais.
mode-harvest = Colheita
    .blurb = Frutas feitas para cadeias. Empilhe e dispare tudo de uma vez.
    .before = As peças se desfazem ao pousar. Anéis mostram o que estouraria.
    .during = Três iguais alinhadas estouram e quebram as pedras ao lado.
    .after = O que cai também pode estourar. Cada passo vale muito mais que o anterior.
mode-classic = Clássico
    .blurb = Sete formas. Encha uma linha e ela some.
    .before = Mova e gire cada peça enquanto cai. O contorno mostra onde ela vai pousar.
    .during = Uma linha sem buracos some. Várias juntas valem muito mais.
    .after = Acelera a cada dez linhas. Acaba quando uma peça não cabe.
mode-box = Caixa
    .blurb = Encha uma caixa em 3D. Cubra uma camada e ela some.
    .before = As setas movem o bloco como você o vê. A cópia de vidro mostra onde ele pousa.
    .during = Cubra uma camada inteira e ela some. O mapa de cima mostra os buracos.
    .after = Limpe camadas até vencer. Arraste com o mouse para ver por trás.
    .before-touch = Arraste para mover o bloco como você o vê. A cópia de vidro mostra onde ele pousa.
    .after-touch = Limpe camadas até vencer. Arraste com dois dedos para ver por trás.
mode-can = Lata
    .blurb = Uma lata de vidro com cem camadas. Encha uma e ela some.
    .before = Os blocos caem cem camadas. Guie-se pela cópia de vidro, onde vão pousar.
    .during = Cem cubos formam uma camada, e uma camada cheia some.
    .after = A faixa ao lado mostra a lata inteira. Afaste o zoom para ver tudo.
mode-orchard = Pomar
    .blurb = Frutas em 3D. Alinhe três em qualquer eixo, ou encha uma camada.
    .before = Cada cubo é uma fruta. Mova o bloco e gire em qualquer eixo.
    .during = Três iguais em reta estouram: na largura, na profundidade ou na altura.
    .after = O que estava em cima cai e pode iniciar uma cadeia. Camadas cheias também somem.
mode-marathon = Maratona
    .blurb = Regras modernas, com reserva e spins. Acelera a cada dez linhas.
    .before = As peças vêm em sacos de sete. Você vê as próximas cinco e pode reservar uma.
    .during = Quatro linhas juntas, spins e combos valem mais pontos.
    .after = Acelera a cada dez linhas. A peça pousada ainda se move por meio segundo.
mode-sprint = Sprint
    .blurb = Limpe as linhas o mais rápido possível.
    .before = Só o tempo conta. Empilhe reto e deixe uma coluna livre.
    .during = Toda linha aproxima você da meta, seja uma por vez ou quatro.
    .after = Use o mínimo de teclas. A peça que gasta mais é uma falha de finesse.
mode-ultra = Ultra
    .blurb = Pontue ao máximo em dois minutos.
    .before = Você tem dois minutos. Valem os pontos, não as linhas.
    .during = Jogadas difíceis em sequência são back-to-back e valem 50% a mais.
    .after = Esvaziar o campo todo dá um grande bônus.
mode-dig = Cavar
    .blurb = Cave as linhas cinza o mais rápido que puder.
    .before = O poço começa com linhas cinza, cada uma com um buraco.
    .during = Feche o buraco de cima para limpar a linha. Evite cobrir o próximo.
    .after = Outras sobem de baixo até você cavar todas.
mode-master = Mestre
    .blurb = As peças pousam assim que surgem. Pontue para ir do grau 9 a GM.
    .before = Cada peça pousa na hora. Deslize e gire pela pilha antes que ela trave.
    .during = Mantenha o meio alto, para a peça sempre alcançar os lados.
    .after = A cada dez linhas, as esperas encurtam. Pontos dão graus, por 200 linhas.
mode-survival = Resistir
    .blurb = Linhas cinza sobem cada vez mais rápido. Aguente o quanto puder.
    .before = As linhas cinza sobem com o tempo, mesmo com uma peça caindo.
    .during = Feche os buracos para limpá-las. Aqui isso não dá pontos, mas abre espaço.
    .after = Cada linha que você aguenta vale 100, e a próxima vem mais cedo.
mode-zen = Zen
    .blurb = Sem derrota. Continua de um dia para o outro.
    .before = Regras modernas, num ritmo que nunca aumenta.
    .during = Pontos e linhas se somam enquanto você jogar.
    .after = Se o poço encher, ele é esvaziado. Saia quando quiser e volte depois.
mode-versus = Versus
    .blurb = Enfrente um amigo ou um bot. O que você limpa sobe para o rival.
    .before = Os dois recebem as mesmas peças, e ninguém espera o outro.
    .during = Cada linha que você limpa vai para o rival.
    .after = Ela sobe no poço dele na hora. Quem ficar sem espaço perde a rodada.

option-level = Nível inicial
option-kicks = Wall kicks
option-size = Tamanho da base
option-height = Altura
option-bricks = Blocos
option-rules = Regras
option-rounds = Meta de rodadas
option-left-level = Nível do jogador esq.
option-right-level = Nível do jogador dir.
option-rows = Linhas a limpar
option-dig = Linhas a cavar
option-layers = Camadas a limpar
option-previews = Próximas
    .help = Quantas das próximas peças aparecem.
option-hold = Reserva
    .help = Se dá para guardar uma peça para depois.
option-width = Largura
    .help = Quantas colunas o poço tem.
option-randomizer = Sorteio
    .help = As peças vêm em sacos embaralhados, com uma ou duas de cada forma, ou por puro acaso.
option-rotation = Rotação
    .help = No SRS+, os kicks do I são iguais para os dois lados.
option-spins = Spins
    .help = Quais formas pontuam spins. Fora o T, devem terminar o giro sem poder subir nem ir para os lados.
option-lock-delay = Lock delay
    .help = Quanto a peça fica pousada antes de travar.
option-garbage-delay = Atraso do lixo
    .help = Quanto um ataque espera antes de subir.
option-garbage-cap = Teto de lixo
    .help = O máximo de linhas que sobem após uma peça.
option-garbage-mess = Bagunça do lixo
    .help = A chance de o buraco mudar de lugar entre as linhas de um ataque.
option-sudden-death = Ataques crescem após
    .help = Daí em diante, cada limpeza manda uma linha a mais, e mais outra a cada dez segundos.

option-is = { $option }: { $value }
list-separator = ,{ " " }
value-true = Sim
value-false = Não
value-same = Igual
value-endless = Sem fim
value-instant = Na hora
value-classic = Clássico
value-fruit = Frutas
value-harvest = Colheita
value-modern = Moderno
value-box = Caixa
value-flat = Planos
value-solid = Sólidos
value-can = Lata
value-soma = Soma
value-never = Nunca
value-bag7 = Saco de 7
value-bag14 = Saco de 14
value-random = Ao acaso
value-srs = SRS
value-srs-plus = SRS+
value-t = Só o T
value-all = Todas
value-none = Nenhuma
unit-seconds = { $value } s
unit-percent = { $value }%
unit-ms = { $value } ms
unit-times = { $value }×

## online

online-host = Criar sala
    .note = Abre uma sala neste computador, para quem está na sua rede. Ela fecha quando você sai.
    .home = Abre uma sala neste servidor, para quem tiver o link.
online-join = Entrar em sala
    .note = Digite ou cole o link ou o código que um amigo passou.
    .advice = Digite ou cole o link ou código de uma sala, ou o link de um replay. Só o endereço de um servidor abre uma sala nele.
    .does = Entrar
    .searching = Procurando a sala…
    .unknown = Não há sala com esse código nesta rede nem nos servidores que você já usou. Peça o link completo.
    .unreadable = Isso não é link nem código. Um código tem oito letras e números, como CFHJ-KL23.
online-ranked = Duelo rápido e rankings
    .note = Num servidor: ache um rival, dispute o ranking ou entre em sala pública.
online-nearby = Jogar com { $name }
    .empty = Entrar em sala vazia
    .note = Uma sala na sua rede.
online-nobody = Ainda não há salas nesta rede
    .note = Se alguém por perto abrir uma sala, ela aparece aqui.
online-server = Criar em { $server }
    .note = Abre uma sala nesse servidor, que continua se você sair.
online-name = Seu nome
    .note = O que os outros veem na sala, e o que vai nos seus recordes.
    .advice = Digite seu nome.
    .does = Salvar
online-menu = Menu
    .note = Rodada online não tem pausa
    .back = Voltar à rodada
online-no-pause = Rodada online não tem pausa. Ela continua sem você.
online-next-round = A próxima rodada já vai começar.
online-to-lobby = Voltar ao lobby
line-down = A conexão caiu. Tentando de novo por { $seconds } s, enquanto seu campo segue em jogo.

lobby-title = Lobby
lobby-opening = Abrindo a sala…
lobby-connecting = Conectando…
lobby-code = Código
lobby-ready = Tudo pronto
lobby-unready = Ainda não
lobby-watch = Ver a rodada
lobby-copy = Copiar o link
lobby-copied = Link copiado. Mande para um amigo.
lobby-say = Dizer algo…
lobby-game = Escolher o jogo…
lobby-bot = Pôr um bot…
lobby-remove = Remover jogador…
lobby-stand = Só assistir
lobby-sit = Participar
lobby-leave = Sair da sala
lobby-state = Em espera
    .seats = Faltam jogadores. Convide um amigo ou ponha um bot.
    .ready = Começa quando todos estiverem prontos.
    .playing = Há uma partida em andamento.
    .closing = O servidor está parando e não vai iniciar mais rodadas.
    .down = A conexão caiu. Tentando de novo…
choice-mode = Jogo
member-host = { $name } (host)
member-free = Vaga livre
member-ready = Pronto
member-unready = Não pronto
member-playing = Jogando
member-watching = Assistindo
member-queueing = Na fila
member-away = Ausente
member-more = e mais { $count }
bots = Pôr um bot
    .note = Está sempre pronto
removal = Remover
    .note = Sai da sala na hora
closing = Sair?
    .note = A sala fecha para todos
    .stay = Ficar
    .close = Fechar a sala
phrases = Dizer
    .note = Todos na sala veem
phrase-said = { $name }: { $phrase }
phrase-hello = Oi!
phrase-goodLuck = Boa sorte!
phrase-wellPlayed = Jogou bem!
phrase-nice = Boa!
phrase-oops = Ops!
phrase-thanks = Valeu!
phrase-again = Mais uma?
phrase-wait = Um momento
phrase-bye = Tchau!

failure-unreachable = Nada responde nesse endereço: { $cause }
failure-notAServer = O que responde nesse endereço não é um servidor de Windfall.
failure-noSuchRoom = Esse servidor não tem essa sala.
failure-refused = O servidor recusou: { $cause }
failure-noIdentity = Não dá para usar a chave que identifica você no servidor: { $cause }
failure-cannotHost = Não dá para abrir uma sala neste computador: { $cause }
failure-cannotBrowse = Não dá para buscar nesta rede: { $cause }

refusal-updateClient = Atualize seu jogo: ele usa a versão { $client } do modo online, e o servidor, a { $server }.
refusal-updateServer = O servidor precisa ser atualizado: usa a versão { $server } do modo online, e seu jogo, a { $client }.
refusal-noSuchRoom = Essa sala não existe. Talvez tenha fechado, ou o código esteja errado.
refusal-roomFull = Essa sala está cheia.
refusal-serverFull = Esse servidor está cheio. Tente mais tarde.
refusal-tooManyConnections = Esse servidor tem conexões demais do seu endereço.
refusal-tooManyTries = Vieram códigos errados demais do seu endereço. Espere um minuto.
refusal-tooManyMessages = O servidor fechou a conexão, pois seu jogo enviou dados demais.
refusal-messageTooLarge = O servidor fechou a conexão, pois uma mensagem era grande demais.
refusal-readsTooSlowly = O servidor fechou a conexão, pois ela estava lenta demais.
refusal-serverClosing = A sala fechou.
refusal-badMessage = Seu jogo e o servidor não conseguiram se entender.
refusal-removed = O host removeu você da sala.
refusal-seatLost = Você ficou fora por muito tempo e perdeu a vaga.
refusal-replaced = Sua vaga foi retomada em outro lugar.
refusal-unreachable = Não dá para acessar a sala. Confira o link e sua conexão.
refusal-lineLost = A conexão caiu e não voltou a tempo.
refusal-left = Você saiu da sala.
refusal-clockBehind = Seu jogo se atrasou em relação ao servidor, e algumas teclas não valeram.
refusal-clockAhead = Seu jogo se adiantou ao servidor, e algumas teclas não valeram.
refusal-garbageIgnored = O lixo chegou atrasado, então o servidor corrigiu seu campo.
refusal-badKeys = O servidor recusou algumas teclas e corrigiu seu campo.
refusal-hostOnly = Só o host pode fazer isso.
refusal-matchInPlay = É preciso esperar a partida acabar.
refusal-peopleStillPlaying = Ainda há gente jogando esta rodada.
refusal-badGame = O servidor não tem esse jogo.
refusal-noFreeSeat = Não há vaga livre.
refusal-seatsTaken = Há { $taken } vagas ocupadas. Remova alguém antes.
refusal-noSuchMember = Esse jogador já saiu.
refusal-tooManyBots = O servidor já está no limite de bots.
refusal-tooManyPhrases = Espere um pouco para falar mais.
refusal-outOfStep = Sua cópia dessa rodada difere da do servidor, que é a que vale.

## play

panel-next = Próxima
panel-hold = Reserva
panel-keys = Teclas
panel-above = De cima
panel-above-touch = De cima
panel-gaps = Vãos
panel-turns = Giros
advice-camera = Arraste para olhar, role para zoom
advice-map = Ponto: buraco coberto
advice-inside = Na camada { $layer }
touch-inside = Camada
brick-height = { $layers ->
    [0] O bloco está a 0 camadas
    [one] O bloco está a { $layers } camada
   *[other] O bloco está a { $layers } camadas
}
hint-hold-first = Reserve
perfect-within-reach = Perfect clear em { $pieces }
perfect-ask-how = A dica mostra como
perfect-missing = Não deu para carregar a busca de perfect clears

figure-score = Pontos
    .best = Pontos · máx. { $best }
    .beaten = Pontos · recorde!
figure-level = Nível
figure-rows = Linhas
figure-layers = Camadas
figure-chain = Maior cadeia
figure-chain-touch = Cadeia máx.
figure-time = Tempo
    .best = Tempo · mín. { $best }
figure-time-left = Restam
figure-pieces = Peças
figure-pace = Peças/s
figure-pace-touch = PPS
figure-attack-pace = Ataque/min
figure-attack-pace-touch = APM
figure-back-to-back = B2B
figure-combo = Combo
figure-grade = Grau
figure-next-row = Sobe em
figure-presses = Teclas/peça
figure-faults = Falhas (finesse)
figure-picked = Fruta colhida
figure-attack = Ataque
figure-wins = Vitórias
figure-rounds-won = Vitórias
figure-round-score = Pontos na rodada
chart-pace = Peças por segundo

clear-1 = Simples
clear-2 = Duplo
clear-3 = Triplo
clear-4 = Quad
clear-5 = Avalanche
spin-mini = Mini { $shape }-spin { $multiple }
spin-full = { $shape }-spin { $multiple }
callout-chain = Cadeia ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = O chão sobe em { $seconds }
attacks-grow = Ataques crescem em { $seconds }
    .by = Cada limpeza manda +{ $rows }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-back
callout-emptied = All clear!
callout-layers = { $layers ->
        [one] Camada!
       *[other] { $layers } camadas!
    }
knock-out = K.O.
callout-level = Nível { $level }

name-you = Você
name-left = Esquerda
name-right = Direita
name-player = Jogador { $number }
name-recording = Gravação
name-again = { $name } ({ $number })
name-guest = Visitante
name-away = { $name } (ausente)
name-bot = Bot { $strength }{ $letter }
    .letters = abcdefgh
seat-out = Fora
seat-finished = Terminou
place =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[other] { $place }º
    }
aim-aimInTurn = Atacando um por vez
aim-aimAttacker = Atacando quem atacou você
aim-aimLeader = Atacando o líder

countdown-continue = Seu jogo continua em
hold-to-quit = Segure { $key }: sair
hold-to-restart = Segure { $key }: reiniciar
sound-off = Sem som
sound-on = Com som
lighting-flat = Luz plana (normais das faces)
lighting-smooth = Luz suave (média das normais dos vértices)
bot-forfeit = { $name } falhou e perde por W.O.: { $cause }
only-bots = Só restam bots. Assista, ou pause para encerrar a rodada.

paused = Pausa
pause-resume = Retomar
pause-restart = Reiniciar
pause-end-round = Encerrar rodada
pause-show-hint = Ver uma dica
pause-hide-hint = Ocultar a dica
pause-find-clears = Ver perfect clears
pause-hide-clears = Ocultar perfect clears
saved-so-far = { $mode }, salvo até aqui
not-saved-full = Não salvo: o disco está cheio
not-saved-readOnly = Não salvo: disco somente leitura
not-saved-busy = Ainda não salvo: arquivo em uso
not-saved-newer = Não salvo: arquivo de uma versão mais nova
not-saved-other = Não salvo: não dá para gravar o arquivo

ending-over = Fim de jogo
ending-best = Novo recorde!
ending-draw = Empate
ending-round = { $name } venceu a rodada
ending-match = { $name } venceu a partida
ending-race = { $name } venceu a corrida
ending-time = Tempo!
    .cause = Você aguentou até o fim.
ending-goal = Conseguiu!
    .rows = Linhas feitas: { $count }
    .layers = Camadas feitas: { $count }
loss-blocked = { $name } ficou sem espaço para outra peça.
loss-lockedOut = { $name } travou uma peça acima do topo.
loss-buried = { $name } passou do topo por causa do lixo.
loss-resigned = { $name } parou de jogar.

result-next-round = Outra rodada
result-rematch = Revanche
result-again = De novo
result-watch = Ver o replay
result-add-name = Pôr um nome
    .selected = Aperte { $key } para pôr um nome
    .selected-touch = Pôr um nome
result-change-name = Mudar o nome
    .selected = Aperte { $key } para mudar o nome
    .selected-touch = Mudar o nome
result-typing = Digite seu nome ou escolha as letras com as setas. Enter salva.
top-ten = Top 10
top-ten-missed = Top 10 (este jogo não entrou)
rivals = Rodadas ganhas e perdidas
    .won = Vit.
    .lost = Der.
    .drawn = Emp.
rival-against = Rival: { $rival }
rival-tally = { $wins } vit., { $losses } der.
rival-person = Uma pessoa
rival-remote = Pessoas online
rival-recording = Uma gravação
rival-bot1 = Bot 1
rival-bot2 = Bot 2
rival-bot3 = Bot 3
rival-bot4 = Bot 4
rival-bot5 = Bot 5
rival-bot1-paced = Bot 1, ritmo fixo
rival-bot2-paced = Bot 2, ritmo fixo
rival-bot3-paced = Bot 3, ritmo fixo
rival-bot4-paced = Bot 4, ritmo fixo
rival-bot5-paced = Bot 5, ritmo fixo

replay-over = Aqui o jogo já acabou. Volte um pouco para assumir.

## progress

daily-play = Jogar o jogo do dia
daily-continue = Continuar o jogo do dia
daily-again = De novo, por diversão
daily-copy = Copiar resultado
daily-copied = Resultado copiado. Mande para um amigo.
daily-advice = Três minutos e as mesmas peças para todos. Só vale a primeira tentativa.
    .played = Você já usou a tentativa de hoje. Outro jogo sai à meia-noite UTC.
daily-caption = Esta é a tentativa que vale. Reiniciar a encerra.
    .again = Por diversão: vale a primeira.
daily-streak =
    { $days ->
        [0] Sem sequência
        [one] Sequência: 1 dia
       *[other] Sequência: { $days } dias
    }
    .short =
        { $days ->
            [one] 1 dia
           *[other] { $days } dias
        }
daily-share = Windfall, { $date }: { $mode }
    .score = Pontos: { $score }
    .chain = Maior cadeia: { $chain }
    .rows = Linhas: { $lines }
    .layers = Camadas: { $lines }

medal-1 = Bronze
    .won = Medalha de bronze!
    .best = Novo recorde, e bronze!
medal-2 = Prata
    .won = Medalha de prata!
    .best = Novo recorde, e prata!
medal-3 = Ouro
    .won = Medalha de ouro!
    .best = Novo recorde, e ouro!

profile = Perfil
profile-games = Jogos concluídos
profile-time = Tempo de jogo
    .value = { $hours } h { $minutes } min
profile-lines = Linhas e camadas feitas
profile-fruit = Fruta colhida
profile-chain = Maior cadeia
profile-stars = Estrelas
profile-medals = Medalhas
profile-streak = Jogos do dia seguidos
profile-best = Recorde em { $mode }
profile-chart = Minutos jogados por dia

records-show = Ver
    .rivals = Rodadas ganhas e perdidas
    .best = Top 10
    .all = Todos
records-options = Opções
records-standard = Padrão
records-seed = Seed: { $seed }
records-date = Data
records-name = Nome
records-newer = Mais recentes
records-older = Mais antigos
records-unfinished = (incompleto)
records-unranked = (não conta)
progress =
    { $games ->
        [one] Evolução em um jogo
       *[other] Evolução em { $games } jogos
    }
    .rate =
        { $games ->
            [one] Pontos por minuto, um jogo
           *[other] Pontos por minuto, { $games } jogos
        }
progress-none = Nenhum jogo
record-note = { $mode }, { $date }
record-unseen = Se assistir, não vale ranking
record-continue = Continuar
record-watch = Ver
record-race = Disputar
record-export = Exportar
record-exported = Salvo em { $path }

## puzzles

puzzles-solved = Resolvido
puzzle-end-solved = Resolvido!
puzzle-end-failed = Quase
puzzle-end-next = Próximo
puzzle-end-again = De novo
puzzle-end-solution = Ver uma solução

puzzle-three-in-a-row = Três em linha
    .lesson = Três iguais estouram. Leve a peça à esquerda e solte a maçã ao lado das outras duas.
puzzle-stand-it-up = Ponha em pé
    .lesson = Colunas também valem, e as frutas giram com a peça. Estoure as bananas com uma peça.
puzzle-on-the-slant = Na diagonal
    .lesson = Uma trinca pode ir de canto a canto. Complete a diagonal de uvas com uma peça.
puzzle-knock-on = Tabelinha
    .lesson = As frutas acima de um estouro caem e podem estourar. Faça uma cadeia de dois com uma peça.
puzzle-pull-the-rug = Puxe o tapete
    .lesson = Uma linha cheia some, com pedras e tudo. Encha uma para juntar as peras: uma cadeia de dois.
puzzle-lay-the-fuse = Arme o pavio
    .lesson = Não estoure cedo. Ponha o elo que falta com uma peça e dispare uma cadeia de três.
puzzle-clean-sweep = Faxina geral
    .lesson = Há só três de cada fruta. Ponha as duas peças de modo que não sobre nada.
puzzle-first-twist = Primeiro giro
    .lesson = Aponte o T para a direita, desça até o vão sem soltar e gire para baixo: um T-spin de duas linhas.
puzzle-raise-the-roof = Erga o teto
    .lesson = Um T-spin precisa de um teto. Cubra uma ponta do vão com o O e encaixe o T girando: duas linhas.
puzzle-not-yet = Ainda não
    .lesson = O T veio cedo demais. Reserve-o, complete o vão com o Z e faça um T-spin duplo.
puzzle-lift-the-lid = Tire a tampa
    .lesson = O que sobra de uma peça pode ser o teto. Limpe a linha de cima com o J e faça um T-spin duplo.
puzzle-down-the-chimney = Pela chaminé
    .lesson = Um giro bloqueado empurra o T para baixo. Deslize-o sob o gancho, de ponta para cima, e gire: T-spin triplo.
puzzle-hang-the-hook = Ponha o gancho
    .lesson = Um triplo precisa de um gancho sobre o vão. Monte um com o S e faça um T-spin triplo.
puzzle-double-then-triple = Duplo, depois triplo
    .lesson = Enganche o L sobre o vão. Gire um T até o fundo para um duplo, e feche com um T-spin triplo.
puzzle-quarter-turn = Quarto de volta
    .lesson = Rode o bloco como a agulha de uma bússola e solte na vala para limpar a camada.
puzzle-on-end = Em pé
    .lesson = Role o bloco até ficar em pé e ache o vão: três camadas de uma vez.
puzzle-lay-it-flat = Deite o bloco
    .lesson = Um bloco plano tem duas faces. Deite este sobre a que cabe no buraco e limpe a camada.
puzzle-one-leg-down = Um pé no chão
    .lesson = Um eixo por vez: aponte uma perna para baixo, depois rode as outras. Limpe as duas camadas.
puzzle-front-to-back = Frente e fundo
    .lesson = Trincas também vão da frente ao fundo. Gire a uva para o buraco e inicie uma cadeia de dois.
puzzle-left-hand-right-hand = Canhoto e destro
    .lesson = Nenhum giro transforma um bloco no seu reflexo. Ache o lugar de cada um e esvazie a caixa.

## racing

race-pace = Ritmo
race-ghost = Recorde
race-splits = Parciais
    .against = Parciais × recorde
race-split = Em { $mark }
race-gap = Igual ao seu recorde.
    .faster = { $seconds } s a menos que o recorde antigo.
    .slower = { $seconds } s a mais que seu recorde.
    .more = { $points } a mais que o recorde antigo.
    .fewer = { $points } abaixo do seu recorde.

result-figures = Estatísticas
count-game = O jogo
count-clears = Limpezas
count-none = Limpezas
    .rows-1 = Simples
    .rows-2 = Duplos
    .rows-3 = Triplos
    .rows-4 = Quads
    .rows-5 = Avalanches
count-full = Spins
    .rows-0 = Spins sem linhas
    .rows-1 = Spins simples
    .rows-2 = Spins duplos
    .rows-3 = Spins triplos
    .rows-4 = Spins quad
    .rows-5 = Spins avalanche
count-mini = Mini spins
    .rows-0 = Minis sem linhas
    .rows-1 = Minis simples
    .rows-2 = Minis duplos
    .rows-3 = Minis triplos
    .rows-4 = Minis quad
    .rows-5 = Minis avalanche
count-chain = Cadeias
    .steps-1 = Sem cadeia
    .steps-2 = Cadeias de 2
    .steps-3 = Cadeias de 3
    .steps-4 = Cadeias de 4
    .steps-5 = Cadeias de 5 ou mais
count-emptied = All clears
count-combo = Maior combo
count-back-to-back = Maior back-to-back

does-faults = Falhas
does-fault = Falha
does-retry = Repetir
does-more = Mais
replay-whose = Qual campo?
fault = Falha { $number } de { $count }
    .named = Falha { $number } de { $count }: { $name }
fault-pressed = Usou: { $keys }
fault-shortest = Bastava: { $keys }
fault-key = { $key } ×{ $times }
    .held = Segurar { $key }
    .none = Só { $drop }

## review

review-open = Analisar o jogo
review = Análise
    .note = O que você quer rever?
review-seat = { $name }
    .own = Suas jogadas
review-faults = Falhas de finesse
does-review = Análise
does-mistake = Erro
does-piece = Peça
does-compare = Comparar

review-accuracy = Precisão
    .named = Precisão: { $name }
review-progress = Avaliou { $done } de { $count }
review-failed = A análise parou: { $cause }
review-empty = Nenhuma peça foi posta, então não há o que analisar.
review-no-mistakes = Nenhum erro neste jogo.
review-graph = Como estava a posição
review-move = Peça { $number } de { $count }, em { $time }
review-legend = Jogada
    .better = Melhor
    .held = Melhor, com a reserva
    .unheld = Melhor, sem a reserva
review-better = Melhor
    .better = Ela poderia ter ido aqui.
    .held = Reserve antes e ponha esta peça aqui.
    .unheld = Não use a reserva e ponha esta peça aqui.

grade-best = Ótima
    .count = Ótimas
    .note = Não havia nada melhor à vista.
grade-good = Boa
    .count = Boas
    .note = Sólida, e perto da melhor.
grade-inaccuracy = Imprecisão
    .count = Imprecisas
grade-mistake = Erro
    .count = Erros
grade-blunder = Erro grave
    .count = Graves

reason-covers =
    { $count ->
        [1] Cobre um buraco.
       *[other] Cobre { $count } casas vazias.
    }
reason-leaves-covered = Deixa coberto um buraco que tinha conserto.
reason-buries = Enterra ainda mais um buraco.
reason-height = Empilha muito perto do topo.
reason-shaft = Deixa um vão fundo e estreito.
reason-bumps = Deixa a superfície irregular.
reason-spoils-slot = Estraga o vão de um T-spin.
reason-spends-t =
    { $count ->
        [1] Gasta o T, quando um T-spin limparia uma linha.
       *[other] Gasta o T, quando um T-spin limparia { $count } linhas.
    }
reason-misses-spin =
    { $count ->
        [1] Deixa passar um spin de uma linha.
       *[other] Deixa passar um spin de { $count } linhas.
    }
reason-misses-slot = Deixa passar um vão de T-spin.
reason-misses-rows =
    { $count ->
        [1] Deixa de limpar uma linha.
       *[other] Deixa de limpar { $count } linhas.
    }
reason-misses-layers =
    { $count ->
        [1] Deixa de limpar uma camada.
       *[other] Deixa de limpar { $count } camadas.
    }
reason-misses-burst = Deixa de estourar { $count } frutas.
reason-misses-chain = Perde uma cadeia de { $count }.
reason-breaks-chain = Quebra uma cadeia de { $count }.
reason-shorter-chain = Podia montar uma cadeia de { $count }.
reason-next-clear = A próxima peça vai limpar menos.
reason-next-piece = Não deixa bom lugar para a próxima peça.

## settings

settings-sound = Som
settings-picture = Imagem
settings-racing = Corrida
settings-handling = Manejo
settings-language = Idioma
    .auto = O do sistema
    .chosen = Em uso
    .help = As traduções são de um modelo de linguagem, e nenhum falante nativo as revisou.
    .missing = Não foi possível carregar esse idioma
settings-keys = Teclas
    .help = Escolha as teclas e os botões do controle, e veja quais chegam.
settings-try = Testar
    .help = Joga no poço pequeno com estes valores. Cada partida mantém os do início.
    .running = Jogue com as teclas das regras modernas. { $key } encerra.
settings-person = Para
    .value = Pessoa { $number }
    .help = As pessoas são contadas a partir da esquerda. Cada uma usa os valores da primeira até mudá-los.

setting-music = Música
    .help = O volume da música.
setting-effects = Efeitos
    .help = O volume dos efeitos.
setting-muted = Mudo
    .help = Silencia tudo.
setting-fullScreen = Tela cheia
    .help = Ocupa todo o monitor.
setting-vsync = Vsync
    .help = Espera o monitor: sem cortes na imagem, mas com um pouco de atraso.
setting-width = Largura
    .help = A última largura da janela; com 0, o jogo escolhe.
setting-height = Altura
    .help = A última altura da janela; com 0, o jogo escolhe.
setting-landingOutline = Contorno da queda
    .help = Mostra onde a peça pousaria.
setting-smoothLighting = Luz 3D suave
    .help = Ilumina pela média das normais dos vértices, não pelas faces.
setting-hollowBricks = Blocos vazados
    .help = Desenha os blocos 3D como gaiolas, para ver através deles.
setting-patterns = Texturas nas peças
    .help = Marca cada forma, e cada camada em 3D, para quando é difícil distinguir as cores.
setting-reducedMotion = Menos movimento
    .help = Sem respingos, deslizes, giros nem balanços.
setting-plainTiles = Peças lisas
    .help = Quadrados lisos e sem brilho, para ler a pilha rápido.
setting-callouts = Avisos
    .help = Palavras e pontos ao limpar, como "T-spin".
setting-countdown = Contagem
    .help = Os segundos contados antes de um jogo contra o relógio ou com vários jogadores; 0 começa na hora.
setting-ghost = Fantasma do recorde
    .help = Mostra o campo do seu recorde ao lado do seu em Sprint, Cavar e Ultra.
setting-speed = Ritmo do bot
    .help = As peças por segundo de todo bot, seja qual for o nível; 0 deixa cada um no seu ritmo.
    .value = { $speed } peças/s
    .own = Por nível
setting-language = O idioma da janela:
setting-engine = Um bot que fala o Tetris Bot Protocol, para uma vaga no versus no computador. É executado na pasta deste arquivo.
setting-das = DAS
    .help = Quanto tempo segurar uma direção até ela repetir.
setting-arr = ARR
    .help = O tempo entre repetições; 0 vai até a parede.
setting-softFactor = Soft drop
    .help = Regras modernas: quantas vezes mais rápido o soft drop desce.
setting-dasCut = DAS cut
    .help = Regras modernas: pausa na repetição após um giro ou uma peça nova.
setting-initialTurn = Pré-giro
    .help = Regras modernas: segurar um giro também gira a próxima peça.
setting-initialHold = Pré-reserva
    .help = Regras modernas: segurar Reservar também reserva a próxima peça.
setting-softGuard = Soft drop seguro
    .help = Regras modernas: é preciso apertar o soft drop a cada peça.
setting-hardGuard = Hard drop seguro
    .help = Regras modernas: tempo em que o hard drop é ignorado após uma peça travar sozinha.

scheme-flat = Frutas, Clássico
scheme-modern = Moderno, Colheita
scheme-solid = 3D
scheme-flatLeft = Versus: esq.
scheme-flatRight = Versus: dir.
scheme-modernLeft = Versus moderno: esq.
scheme-modernRight = Versus moderno: dir.
scheme-solidLeft = Versus 3D: esq.
scheme-solidRight = Versus 3D: dir.
scheme-aiming = Versus com três ou mais
scheme-general = Gerais

keys-title = Teclas: { $scheme }
keys-held = Apertadas
keys-advice = Segure várias teclas juntas para ver se o seu teclado envia todas.
keys-listening = Aperte tecla ou botão
keys-none = Nenhuma
keys-reset = Voltar às teclas padrão
keys-displaced = Nestes jogos, { $key } não é mais "{ $control }". O menu do Esc ainda serve.
keys-swapped = { $key } era "{ $control }", então as duas foram trocadas.
keys-swapped-other = { $key } era "{ $control }" do outro jogador, então as duas foram trocadas.
keys-taken = { $key } era "{ $control }", e não é mais.
keys-needed = "{ $control }" só tem { $key }. Mude isso antes.

control-left = Esquerda
control-right = Direita
control-away = Fundo
control-toward = Frente
control-soft = Descer
control-hard = Soltar
control-ccw = Girar esq.
    .solid = Rolar esq.
control-cw = Girar dir.
    .solid = Rolar dir.
control-flip = Girar 180°
control-hold = Reservar
control-ccwX = Tombar p/ cá
control-cwX = Tombar p/ lá
control-ccwY = Rodar dir.
control-cwY = Rodar esq.
control-aim = Mirar
control-aimRight = Mirar, jogador dir.
control-swingLeft = Câmera à esquerda
control-swingRight = Câmera à direita
control-inside = Ver dentro
control-above = Ver de cima
control-home = Visão padrão
control-zoomIn = Mais zoom
control-zoomOut = Menos zoom
control-lighting = Luz
control-hollow = Blocos vazados
control-pause = Pausa
control-restart = Reiniciar
control-quit = Sair
control-mute = Mudo
control-fullScreen = Tela cheia
control-undo = Desfazer
control-redo = Refazer
control-hint = Dica

help-move = Mover
help-tip = Tombar
help-spin = Rodar
help-roll = Rolar
help-swing = Câmera
help-views = Topo / padrão
help-hollow = Vazados
help-menu = Menu
help-held = { $does } (segure)

touch-view = Visão
touch-above = Topo
touch-home = Padrão
gesture-drag = Arraste
gesture-dragLeft = Puxe à esq.
gesture-dragRight = Puxe à dir.
gesture-dragUp = Puxe acima
gesture-dragDown = Puxe abaixo
gesture-flickUp = Lance acima
gesture-flickDown = Lance abaixo
gesture-tapLeft = Toque esq.
gesture-tapRight = Toque dir.
gesture-button = Botão
gesture-two = Dois dedos
gesture-pinch = Pinça
help-turn-and-drop = Girar e soltar
help-look = Olhar
help-zoom = Zoom
gestures = Arraste: mover. Toque: girar. Lance abaixo: soltar.
    .solid = Arraste: mover. Toque: rodar. Dois dedos: olhar.

key-ArrowLeft = ←
    .name = Seta esq.
key-ArrowRight = →
    .name = Seta dir.
key-ArrowUp = ↑
    .name = Seta acima
key-ArrowDown = ↓
    .name = Seta abaixo
key-Escape = Esc
key-Enter = Enter
key-Space = Espaço
key-Tab = Tab
key-Backspace = Backspace
key-Delete = Delete
key-Insert = Insert
key-Home = Home
key-End = End
key-PageUp = PgUp
key-PageDown = PgDn
key-ShiftLeft = Shift esq
key-ShiftRight = Shift dir
key-ControlLeft = Ctrl esq
key-ControlRight = Ctrl dir
key-numpad = Num { $key }

button-name = Joy { $pad } { $button }
button-rawButton = Botão { $number }
button-rawAxisPlus = Eixo { $number } +
button-rawAxisMinus = Eixo { $number } -
button-Left = ←
    .name = Esquerda
button-Right = →
    .name = Direita
button-Up = ↑
    .name = Cima
button-Down = ↓
    .name = Baixo
button-Start = Start
button-Back = Back
button-Guide = Guia
button-LeftThumb = L3
button-RightThumb = R3
button-StickLeft = Stick esq.
button-StickRight = Stick dir.
button-StickUp = Stick cima
button-StickDown = Stick baixo

## system

stored-cannot-store = Você pode jogar, mas recordes e ajustes talvez não sejam salvos. { $path }: { $cause }
stored-export-failed = Não dá para gravar { $path }: { $cause }
stored-settings-damaged = O arquivo de ajustes estava danificado; ficou como { $aside }
stored-settings-newer = { $path } é de um Windfall mais novo e fica como está; as mudanças não serão salvas
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = O histórico estava danificado; ficou como { $aside }
stored-recording-missing = Não dá para ler esse jogo: falta a gravação
stored-recording-unreadable = Não dá para ler esse jogo: { $cause }

browser-cannot-store = Você pode jogar, mas este navegador não vai salvar seus recordes e ajustes.
browser-bad-address = O endereço não foi entendido: { $cause }
browser-cannot = uma página não faz isso, mas pode entrar pelo link de uma sala
page-loading = Carregando…
page-field = Texto
page-no-script = O jogo precisa de JavaScript. Permita nesta página e recarregue.
page-certificate = O jogo precisa de uma conexão segura, e este computador criou o próprio certificado para ela, então o navegador vai avisar que a conexão não é particular. Escolha Avançado ou Mostrar Detalhes e siga para o site.
    .go = Ir para o jogo
page-insecure = O jogo precisa de uma conexão segura. Abra-o em um endereço que comece com https.
page-no-gpu = Este navegador não exibe o Windfall
    .advice = O jogo precisa de WebGPU. Abra este endereço em um Chrome, Edge, Firefox ou Safari atualizado, e veja se a aceleração gráfica está ativada nas configurações.
page-native = Se você tem o Windfall instalado, pode usá-lo:
page-fault = O Windfall parou
    .advice = Recarregue a página para continuar. Se parar de novo, atualize o navegador.

scores-page = Ranking: { $mode }
    .daily = Jogo do dia
    .people = Pessoas
    .bots = Bots
    .rank = Pos.
    .name = Nome
    .score = Pontos
    .time = Tempo
    .rating = Rating
    .replay = Replay
    .watch = Ver
    .empty = Ninguém aqui ainda. As ranqueadas e os duelos rápidos ficam em Online, no jogo.
    .earlier = Página anterior
    .later = Próxima
    .play = Jogar Windfall

## training

training-openers = Aberturas
training-finesse = Finesse
training-leave = Voltar à lista
training-percent = { $percent }%
training-no-rate = -
training-count = { $successes } de { $tries }

step-left = Toque esq.
    .held = Segure até a parede esq.
step-right = Toque dir.
    .held = Segure até a parede dir.
step-cw = Gire à dir.
step-ccw = Gire à esq.
step-flip = Gire 180°
step-soft = Desça até o fim
step-hard = Solte
step-hold = Troque pela reserva
step-repeated = { $does } × { $count }

opener-tki = TKI 3
    .lesson = Um T-spin duplo no primeiro saco. Pede um I logo cedo, deitado no chão.
opener-mko = MKO
    .lesson = J e L formam o vão. Guarde o T até o próximo S ou Z fazer o teto, para um T-spin duplo.
opener-dt-cannon = DT Cannon
    .lesson = Dois sacos erguem uma torre, que dá um T-spin duplo e depois um triplo.
opener-albatross = Albatross
    .lesson = Um T-spin duplo no ar com um O logo cedo, e um triplo no segundo saco.
opener-hachispin = Hachispin
    .lesson = Um T-spin simples com um O logo cedo, e um triplo no segundo saco.
opener-perfect-clear = Perfect Clear Opener
    .lesson = Monte os dois lados e guarde o I. Quatro peças que encham o vão esvaziam o poço.
opener-mirrored = { $name }, espelhada
opener-rate = Acertos
opener-count = Feitas
opener-record = Feitas: { $count }.
    .memory = De memória: { $count }.
opener-built = Feita!
opener-missed = Quase
opener-strayed = Esse { $shape } vai em outro lugar.
opener-no-spin = Isso não foi um { $spin }.
opener-stuck = Daqui não dá mais para terminar.
opener-same-bag = Repetir o saco
opener-new-bag = Novo saco
opener-outlines = Contornos
opener-hide-outlines = Ocultar contornos
opener-show-outlines = Mostrar contornos

drill-all = Todas
    .lesson = Cada lugar do chão, com o mínimo de toques. Se errar, você vê as teclas e repete.
drill-o = O
    .lesson = A peça O nunca precisa girar. Segure até a parede e volte com um toque.
drill-i = I
    .lesson = O I em pé fica numa das duas colunas do meio, conforme o lado do giro.
drill-sz = S e Z
    .lesson = Gire para o lado aonde você vai e poupe um toque.
drill-tlj = T, L e J
    .lesson = Para a coluna junto à parede, vá primeiro até a parede e gire lá.
drill-title = Finesse: { $name }
drill-lesson = Solte a peça no contorno com o mínimo de toques. Segurar até a parede conta como um.
drill-streak = Série
drill-best-streak = Maior série
drill-rate = Certas: { $count }
drill-record = Certas: { $count }. Maior série: { $streak }.
drill-elsewhere = Aí não. É assim:
drill-held = Aqui, sem reserva. Assim:
drill-wasteful =
    { $count ->
        [one] Um toque
       *[other] { $count } toques
    }, mas { $fewest ->
        [0] não precisa de nenhum:
        [one] basta um:
       *[other] bastam { $fewest }:
    }

## causes

cause-line = linha { $line }: { $fault }
cause-game = jogo { $game }: { $fault }
cause-until = em ms, até 24 horas: { $fault }
cause-last-time = o último tempo: { $fault }
cause-unless = se não for "instant": { $fault }
cause-out-of-order = deve estar em ordem de tempo, mas { $ms } vem depois de { $earlier }
cause-must-be = esperava-se { $wanted }, não { $given }
cause-number-or-word = um número inteiro de { $min } a { $max } ou { $word }
cause-number = um número inteiro de { $min } a { $max }
cause-switch = true ou false
cause-one-line = uma linha de 1 a { $most } caracteres
cause-choice = um destes: { $choices }
cause-text = um texto entre aspas
cause-short-text = no máximo { $most } caracteres
cause-address = um endereço web
cause-seats = uma lista de { $min } a { $max } vagas
cause-addresses = uma lista de até { $most } endereços
cause-sets = uma lista de até { $most } conjuntos
cause-list-of = uma lista de { $count }
cause-list = uma lista
cause-object = um objeto
cause-nothing = um valor ausente
cause-the-text = o texto { $text }
cause-rule-set = algo como { $example }, com um nome de até { $most } caracteres
cause-wide = uma largura de { $width } casas
cause-layer = uma camada de { $depth } fileiras de { $width } casas unidas por "/"
cause-high = uma altura máxima de { $height }
cause-letters = um grupo de { $count } letras dentre { $letters }
cause-flat-cell = casa desconhecida { $cell }; valem ".", "#", as frutas { $fruits }, as peças { $shapes } e "="
cause-solid-cell = casa desconhecida { $cell }; valem ".", "#" e as letras de A a Z
cause-allowed = { $fault }; aceita-se: { $names }
cause-key-names = { $fault }; as teclas têm nomes como { $one }, { $another } e { $third }
cause-guess = { $fault } (você quis dizer { $guess }?)
cause-required = é obrigatório
cause-absent = está faltando
cause-unknown-field = campo desconhecido: { $given }
cause-unknown-mode = modo desconhecido: { $given }
cause-unknown-action = ação desconhecida: { $given }
cause-unknown-shape = peça desconhecida: { $given }
cause-unknown-key = tecla desconhecida: { $given }
cause-unknown-seat = vaga desconhecida: { $given }
cause-unknown-language = idioma desconhecido: { $given }
cause-unknown-rule = regra desconhecida: { $given }
cause-unknown-option = opção desconhecida em { $mode }: { $given }
cause-not-toml = { $text } não é TOML válido
cause-misplaced = { $name } fica abaixo de [{ $table }]
cause-not-table = deve ser uma tabela, escrita [{ $table }]
cause-twice = substitui o valor da linha { $line }
cause-flooded = tem { $most } erros ou mais, então pode haver outros
cause-key-taken = { $key } já é a tecla de { $control }
cause-not-utf8-letter = tem uma letra que não é UTF-8; salve o arquivo como UTF-8
cause-backslash = deve ser uma só linha; ponha caminhos com \ entre 'aspas simples'
cause-on-keys = no máximo { $most } vagas podem ser "keys"
cause-engine-seat = só versus tem vaga para "engine"
cause-empty = está vazio; um arquivo de jogo é um JSON como { $example }
cause-not-utf8 = não é texto em UTF-8; salve como UTF-8
cause-fence = começa com uma marca de código; apague as linhas de crases
cause-comment = começa com um comentário, que o JSON não aceita; apague-o
cause-not-json = não é JSON válido: { $words }
cause-nested = passa do limite de { $most } níveis de aninhamento
cause-too-large = passa do limite de { $most } MiB
cause-too-long = passa do limite de { $most } caracteres
cause-many-games = passa do limite de { $most } jogos
cause-many-players = passa do limite de { $most } jogadores
cause-many-pieces = passa do limite de { $most } peças
cause-many-entries = passa do limite de { $most } itens
cause-not-one-game = contém { $count } jogos, e só é possível abrir um
cause-newer = { $format } é mais novo que este Windfall, que lê o formato { $known }; atualize-o
cause-solo-mode = precisa de um modo de um jogador
cause-solo-game = precisa de um jogo de um jogador
cause-for-points = precisa de um modo jogado por pontos
cause-needs-format = precisa de "format": { $format }
cause-no-chains = este modo não tem frutas, então não há cadeias
cause-no-spins = só as regras modernas têm T-spins
cause-no-goal = não pede nada; indique ao menos um destes: { $names }
cause-no-fruit = este modo não tem frutas; remova o campo
cause-no-hold = estas regras não têm reserva; remova o campo
cause-held-place = o modo posiciona a peça reservada; remova o campo
cause-needs-at = precisa também de "at", ou o modo escolhe a orientação
cause-own-attack = a vaga { $seat } não pode atacar a si mesma
cause-names = deve nomear { $seats } jogadores, não { $count }
cause-race-garbage = em uma corrida não há
cause-fumen-version = é de uma versão que não pode ser lida
cause-fumen-damaged = está cortado ou danificado; copie de novo, inteiro
cause-not-file = não é um arquivo
cause-not-history = não é um histórico de jogos
cause-newer-history = é de uma versão mais nova (formato { $format }) e fica como está
cause-held = outra cópia do jogo está usando o arquivo
cause-bad-key = está danificada; restaure-a, ou apague-a para recomeçar
cause-full = o disco está cheio
cause-denied = permissão negada
cause-read-only = o disco é somente leitura
cause-missing = arquivo ou pasta não existe
cause-not-folder = não é uma pasta
cause-folder = é uma pasta
cause-locked = o banco de dados está em uso
cause-exists = já existe um arquivo com esse nome
cause-forbidden = operação não permitida
cause-read-only-database = o banco de dados é somente leitura
cause-closed-database = não é possível abrir o banco de dados
cause-disk = erro ao ler ou gravar no disco
cause-refused = conexão recusada
cause-no-name = esse nome não é conhecido
cause-no-way = a rede está inacessível
cause-timed-out = o tempo de espera acabou
cause-no-fetch = a requisição falhou
cause-no-network = este computador não está em nenhuma rede
cause-no-lookup = não é possível buscar esse nome agora
cause-no-route = não há rota até esse computador
cause-reset = o outro lado cortou a conexão
cause-cut-off = a conexão fechou antes da resposta
cause-stopping = o servidor está parando
cause-server-failed = o servidor falhou
cause-server-full = o servidor está cheio: o limite de salas é { $most }
cause-many-rooms = salas demais do seu endereço: o limite é { $most }
cause-many-requests = requisições demais: o limite é { $most } por minuto
cause-many-guesses = códigos errados demais: o limite é { $most } por minuto
cause-no-database = o banco de dados não responde; tente de novo em instantes
cause-no-cluster = o armazenamento do cluster não responde; tente de novo em instantes
cause-stranger = você ainda não jogou aqui
cause-bad-code = esse código está errado, já foi usado ou expirou
cause-no-game = nenhum jogo tem esse identificador
cause-no-worker = não foi possível carregar o worker
cause-protocol = violou o protocolo: { $fault }
cause-untyped = { $line } não é um objeto JSON com "type"
cause-out-of-turn = { $type } chegou fora de hora
cause-long-line = uma linha passa de { $most } MiB
cause-impossible = indicou uma jogada impossível: { $shape } ({ $facing }, x { $x }, y { $y }) { $fault }
cause-not-dealt = não é uma peça que se possa jogar agora
cause-no-fit = não cabe
cause-hangs = fica no ar
cause-unreached = não pode ser alcançada
cause-with-words = { $fault }: "{ $words }"
cause-not-started-as = não foi possível iniciar: { $words }
cause-not-started = não foi possível iniciar
cause-killed = foi encerrado pelo sinal { $signal }
cause-exited = terminou com o status { $status }
cause-slow = levou mais de { $seconds } s para indicar uma jogada
cause-silent = não disse { $word } em { $seconds } s
cause-no-move = não tem nenhuma jogada
cause-declines = não quer jogar, e dá o motivo { $reason }
cause-chatters = não para de escrever sem ser solicitado
cause-in-file = { $fault } ({ $path })
at-place = { $place }: { $fault }
