# French. This translation is a model's.
#
# The player is "tu". U+00A0 goes before : ; ! ? % and inside « ».
# piece = pièce; brick = brique; well = puits; board = grille; stack = pile; cell = case
# row = ligne; layer = couche; line of fruit = alignement; gap = trou; shaft = fosse; slot = encoche
# clear = effacer; burst = éclater; chain = chaîne; its step = maillon; stone = pierre; garbage = déchets
# hold = réserve, garder (Hold over its box); queue = file; bag = sac; outline = contour; drop = lâcher; lock = se figer
# turn = tourner; in 3D, tip = basculer, spin = pivoter, roll = rouler
# Journey = Voyage; stage = étape; level = niveau; round = manche; game, run = partie; best = record
# room, lobby = salon; seat = place; leaderboard = classement; rank = rang; rating = cote; review = analyse
# Modes: Fruits, Récolte, Classique, Boîte, Bocal, Verger, Marathon, Sprint, Ultra, Forage, Master, Survie, Zen, Versus
# Kept: T-spin, spin, combo, back-to-back, perfect clear, single, double, triple, quad, soft drop, hard drop,
# wall kick, DAS, ARR, PPS, APM, finesse, opener, fumen, replay, bot, and the openers' names

## editor

editor-title = Éditeur : { $mode }
editor-open = Ouvrir dans l’éditeur
editor-from-here = Éditer d’ici
editor-return = Retour à l’éditeur
editor-keep-solution = Garder la solution
editor-no-room = Pas de place pour la première pièce
editor-not-kept = La position de l’éditeur sera perdue en quittant : { $cause }

does-move = Bouger
does-paint = Peindre
does-erase = Gommer
does-tools = Outils
does-board = Grille
does-take-out = Retirer
does-edit = Éditer

tool-undo = Annuler
tool-redo = Refaire
tool-mirror = Miroir
tool-clear = Vider
tool-copy = Copier
tool-paste = Coller
tool-rules = Règles
tool-puzzle = Puzzle
tool-try = Tester

editor-layer = Couche { $low }/{ $all }
editor-rows = Lignes { $low } à { $high }
editor-page = Page { $page } sur { $all }
editor-hold = Hold
editor-add = Ajout
editor-queue = { $count ->
        [0] File
       *[other] File de { $count }
    }
    .empty = Choisir pièces
editor-pieces = File
    .hold = File et réserve
editor-more-shapes = Plus
editor-pieces-note = La forme va dans la case allumée. Après ces pièces, le mode tire les siennes.
editor-pieces-fruit = La forme va dans la case allumée. Choisis un de ses fruits pour le changer.

editor-about-well = Clique ou glisse pour peindre. Repeindre une case de sa couleur l’efface. Les touches 0 à 8 changent de pinceau.
editor-about-well-solid = Une couche vue de dessus, la précédente en transparence. Page préc., Page suiv. et la molette changent de couche.
editor-about-brush = Le pinceau. Les touches 0 à 8 en changent aussi.
editor-about-pieces = Les premières pièces. Ensuite, le mode tire les siennes.
editor-about-height = Aussi avec Page préc., Page suiv. et la molette.
editor-about-page = Les autres pages du fumen. La virgule et le point les tournent aussi.
editor-about-undo = Annule le dernier changement, comme Ctrl+Z.
editor-about-redo = Refait le changement, comme Ctrl+Y.
editor-about-mirror = Inverse gauche et droite, dans la grille et les pièces. Aussi avec F.
editor-about-clear = Vide la grille et garde les pièces.
editor-about-copy = Copie la position en fumen, ou en fichier de partie si un fumen ne suffit pas. Aussi avec Ctrl+C.
editor-about-paste = Colle un fumen ou un fichier de partie, comme Ctrl+V.
editor-about-rules = Le mode, 2D ou 3D, et ses options.
editor-about-puzzle = Donne-lui un but et un titre, et ajoute-la à tes puzzles.
editor-about-try = La joue tout de suite, comme T. Le menu pause ramène ici.

editor-rules = Règles
    .note = Les cases et les pièces que ces règles n’admettent pas sont retirées. Annuler les rétablit.
editor-mode = Mode
editor-gravity = Gravité
    .note = Sans gravité, la pièce t’attend.

editor-puzzle = Puzzle
editor-untitled = Mon puzzle
editor-needs-goal = Il faut d’abord un but : quelque chose à effacer, ou une grille vide.
goal-not-asked = Non
goal-row-rows = Lignes à faire
goal-row-layers = Couches à faire
goal-row-chain = Longueur de chaîne
goal-row-t-spin = Lignes du T-spin
goal-row-empty = Vider la grille
goal-row-pieces = Pièces permises
editor-title-field = Titre
    .advice = Son nom dans la liste des puzzles.
    .does = OK
editor-lesson-field = Leçon
    .advice = Affichée près de la grille. Vide, elle énonce le but.
    .does = OK
editor-solve = Tester
    .note = Résous-le une fois, et tes coups pourront servir de solution à montrer aux autres.
editor-save = Sauver
    .note = Le range dans Puzzles, parmi les tiens.
editor-save-new = Sauver une copie
    .note = Crée un nouveau puzzle et laisse l’ancien tel quel.
editor-copy-file = Copier le fichier
    .note = Copie son fichier de partie, but compris, pour que quelqu’un d’autre le colle.
editor-saved = { $title } ajouté à tes puzzles
editor-not-saved = Puzzle non enregistré : { $cause }

asks = Avec { $pieces ->
        [one] une pièce
       *[other] { $pieces } pièces
    }, { $tasks }.
asks-both = { $first } et { $second }
asks-rows = efface { $count ->
        [one] une ligne
       *[other] { $count } lignes
    }
asks-layers = efface { $count ->
        [one] une couche
       *[other] { $count } couches
    }
asks-chain = fais une chaîne de { $count }
asks-t-spin = fais un T-spin { $count ->
        [one] d’une ligne
       *[other] de { $count } lignes
    }
asks-empty = vide la grille

copied-fumen = Fumen copié
copied-file = Fichier de partie copié
paste-fumen = { $pages ->
        [one] Fumen ouvert
       *[other] Fumen de { $pages } pages ouvert
    }
paste-file = Fichier de partie ouvert
paste-nothing = Ni fumen ni partie dans le presse-papiers
paste-bad-fumen = Fumen refusé : { $cause }
paste-bad-file = Impossible d’ouvrir ce fichier : { $cause }
bad-file = { $name } : { $cause }

own-puzzles = Les tiens
own-new = Nouvelle grille
    .note = Ouvre l’éditeur sur une grille vide, pour créer une position à travailler ou un puzzle.
own-carry-on = Reprendre l’édition
    .note = Rouvre l’éditeur là où tu en étais.
own-paste = Coller un fumen
    .note = Ouvre le fumen ou le fichier de partie du presse-papiers.
own-card = Ton puzzle
own-edit = Éditer
own-delete = Effacer
    .question = L’effacer ?
    .no = Le garder
own-no-goal = Une position sans but.
own-unreadable = Illisible
own-not-listed = Impossible de lister tes puzzles : { $cause }
own-not-deleted = Le puzzle n’a pas été effacé : { $cause }

## journey

menu-journey = Voyage
does-stage = Étape
does-garden = Jardin
garden-lane = La Pommeraie
    .short = Pommes
garden-vineyard = Le Vignoble
    .short = Vignoble
garden-walls = Le Jardin clos
    .short = Clos
garden-glasshouse = La Serre
    .short = Serre
garden-terraces = Terrasses de lune
    .short = Terrasses
stage-numbered = { $number }. { $name }
stage-shut = Réussis l’une des deux étapes précédentes pour l’ouvrir.
stage-rules = Étape { $number }, règles du mode { $mode }
stage-start = Jouer
stage-next = Étape suiv.
stage-again = Rejouer
stage-skip = Passer à l’étape suivante
stage-guide = Guider mes débuts
stage-hint = Voir un indice
stage-to-map = Carte
stage-won-1 = Réussi !
stage-won-2 = Bravo !
stage-won-3 = Parfait !
stage-new-best = { $took } : record battu !
stage-next-star = Étoile suivante : { $mark }
stage-lost-pieces = Plus de pièces
stage-lost-full = Le puits est plein
stage-left = { $label } : { $value }.
stage-quote = { $name } : « { $words } »
figure-stars = Étoiles
figure-pieces-left = Pièces rest.
figure-stack = Hauteur
figure-stack-touch = Pile
figure-stones-in-touch = Pierres à
figure-stones-in = Pierres dans
    .value = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

goal-pick = Cueille { $shown } { $fruit }
    .left = À cueillir
goal-lines = Efface { $shown } { $lines }
    .left = À effacer
goal-score = Marque { $shown } points
    .left = À marquer
goal-tSpins = { $count ->
        [one] Fais un T-spin
       *[other] Fais { $shown } T-spins
    }
    .left = T-spins à faire
goal-survive = Tiens { $shown } pièces
    .left = Pièces à tenir
goal-chain = Lance une chaîne de { $shown }
    .left = Chaîne max.
goal-burst = Éclate { $shown } fruits d’un coup
    .left = Meilleur coup
goal-atOnce = Efface { $shown } { $lines } d’un coup
    .left = Meilleur coup
goal-combo = Fais un combo de { $shown }
    .left = Combo max.
goal-free = Libère les fruits enfouis
    .left = À libérer
goal-stones = Ôte toutes les pierres
    .left = Pierres rest.
goal-empty = Vide le puits
    .left = Reste à vider
goal-win = Bats { $name }
    .left = Marge du rival
goal-fruit = fruits
    .g = raisins
    .a = pommes
    .b = bananes
    .p = poires
    .o = oranges
goal-rows = { $count ->
        [one] ligne
       *[other] lignes
    }
goal-layers = { $count ->
        [one] couche
       *[other] couches
    }

mark-finish = en terminant
measure-pieces = { $count ->
        [one] En une pièce
       *[other] En { $count } pièces
    }
    .mark = { $count ->
        [one] en une pièce
       *[other] en { $count } pièces max.
    }
    .spare = { $count ->
        [0] Étoiles
        [one] Si fini ce coup-ci
       *[other] Si fini en { $count }
    }
measure-seconds = En { $time }
    .mark = en { $time } max.
    .spare = Si fini en { $time }
measure-height = Ta pile est montée à { $count }
    .mark = pile de { $count } au plus
    .spare = Sans dépasser { $count }
    .spare-touch = Max. { $count }

coach-left = À gauche
coach-right = À droite
coach-away = Au fond
coach-toward = Vers toi
coach-soft = Descends
coach-hard = Lâche-la
coach-hold = Garde-la
coach-astray = Ce n’était pas prévu. Continue, ou recommence.
coach-again = Recommencer
coach-no-room = Pas la place de tourner. Décale-toi un peu.

stage-first-pick = Primeurs
    .lesson = Aligne trois fruits identiques et ils éclatent. C’est ainsi qu’on les cueille.
    .hint = Lâche chaque pièce dans son contour blanc, pour que ses fruits rejoignent leurs semblables.
    .piece1 = Deux pommes, et une en bas !
    .piece2 = Les poires avec les poires.
    .piece3 = Celle-ci sert des deux côtés.
stage-a-good-turn = Un bon tour
    .lesson = Trois en colonne éclatent aussi. Tourne la pièce pour choisir le bout qui descend.
    .hint = Mets chaque pièce debout : la pomme dans la fosse aux pommes, la poire dans celle aux poires.
    .piece1 = La pomme descend en premier.
    .piece2 = La poire est à l’autre bout.
stage-up-the-stairs = L’escalier
    .lesson = Les diagonales comptent aussi.
    .hint = Il manque le fruit du bas à chaque escalier : un raisin à gauche, une orange à droite.
    .piece1 = Termine la diagonale de raisins.
    .piece2 = À toi : termine les oranges.
stage-dominoes = Dominos
    .lesson = Les fruits descendent d’autant qu’il en éclate dessous, et peuvent éclater aussi : une chaîne.
    .hint = Commence tout à gauche, par les pommes. La poire tombe alors près des autres poires.
    .piece1 = Éclate les pommes et vois ce qui tombe.
stage-pear-picking = Bonne poire
    .lesson = Ici, les pièces tombent seules et arrivent n’importe où, dans tous les sens. Seules les poires comptent.
    .hint = Mets les poires ensemble, même par deux. Éclate d’autres fruits pour garder la pile basse.
stage-stone-by-stone = Pierre à pierre
    .lesson = Les pierres n’éclatent pas, mais toute ligne pleine d’un mur à l’autre s’efface, même avec elles.
    .hint = Remplis la ligne du haut avec la pièce longue. Puis pointe la suivante dans le trou qui reste.
    .piece1 = Remplis la ligne d’un mur à l’autre.
    .piece2 = À toi : bouche le dernier trou.
stage-buried-treasure = Trésor enfoui
    .lesson = Des fruits sont pris sous ces pierres. Remplis les lignes de pierres d’un mur à l’autre pour les libérer.
    .hint = Joue au milieu, sans couvrir les pierres. N’éclate rien : cela rouvrirait les lignes que tu remplis.
stage-fruit-salad = Macédoine
    .lesson = Le chef veut des bananes et des oranges, et pas les unes à la place des autres.
    .hint = Mets les bananes d’un côté et les oranges de l’autre : chaque nouvelle aura de la compagnie.
stage-bumper-crop = Abondance
    .lesson = Une pièce peut finir plusieurs alignements à la fois. Les lignes pleines ne comptent pas. Ici, rien ne tombe.
    .hint = Inutile de tourner la première pièce. Lâche-la à gauche du creux, où elle finit deux alignements.
stage-molehills = Taupinières
    .lesson = Une ligne de pierres monte toutes les quatre pièces. N’atteins pas le haut.
    .hint = Éclate des fruits dès que tu le peux, et laisse ouvert le trou de la plus haute ligne de pierres.
stage-the-long-fuse = La longue mèche
    .lesson = Ce tas est presque une chaîne. Répare-la avec une pièce, et allume-la avec la suivante.
    .hint = Cherche les paires avec un troisième fruit pareil juste au-dessus : ce sont les maillons. N’éclate rien au premier coup.
stage-pip = Pépin
    .lesson = Lignes pleines et chaînes envoient des pierres à ton rival. Pépin rêvasse et ne range jamais rien.
    .hint = Les lignes pleines envoient des pierres, comme chaque maillon après le premier. Reste bas et laisse Pépin se tromper.
    .greets = Oh ! On a commencé ? Je regardais un nuage.
    .loses = C’était chouette ! D’où sortent toutes ces pierres ?
    .wins = J’ai gagné ? Je le dirai au nuage.
stage-windfalls = Fruits mûrs
    .lesson = Dans Récolte, la pièce se défait en se posant, et chaque fruit tombe aussi bas qu’il peut.
    .hint = Pose la pièce à plat sur la tour, la pomme dans le vide. Elle tombera près des autres.
    .piece1 = Laisse la pomme dépasser du bord.
stage-up-your-sleeve = Dans la manche
    .lesson = Tu peux garder une pièce en réserve et la reprendre quand tu veux.
    .hint = Garde la première pièce. Les pommes qui suivent relient les paires.
    .piece1 = Inutile ici. Prends la suivante.
stage-nutcracker = Casse-noix
    .lesson = Ici, les lignes pleines restent. Éclater des fruits brise les pierres voisines.
    .hint = Mets chaque pièce debout dans une fosse, le bon fruit en bas.
    .piece1 = Éclate les pommes entre les pierres.
    .piece2 = À toi : les poires.
stage-bunches = Grappes
    .lesson = Le contour éclaire les fruits qui éclateraient. Seuls les raisins comptent.
    .hint = Laisse les raisins dessus, à portée des suivants. Mets en réserve une pièce sans raisin.
stage-set-the-trap = Le piège
    .lesson = Une chaîne se construit. Ajoute des fruits sans rien éclater, puis déclenche tout.
    .hint = Cherche les fruits qui s’aligneraient si ceux du dessous partaient. N’éclate rien avec la première pièce.
    .piece1 = D’abord, un maillon.
    .piece2 = Déclenche tout.
stage-cold-store = La glacière
    .lesson = Les fruits de l’an dernier dorment sous une dalle. Brise-la.
    .hint = Trois fruits alignés à plat sur les pierres en brisent trois. Avance d’un côté à l’autre.
stage-market-day = Au marché
    .lesson = Un trio seul vaut 30. Le quatrième maillon d’une chaîne vaut seize fois plus.
    .hint = N’éclate pas tout de suite. Empile des paires pendant quelques pièces, puis éclate en bas.
stage-gleaning = Glanage
    .lesson = Ne laisse rien. Deux pièces suffisent.
    .hint = Compte chaque sorte, dans le puits et à venir. Tous doivent partir alignés par trois ou plus.
stage-hailstorm = La grêle
    .lesson = Il pleut des pierres toutes les cinq pièces.
    .hint = Éclate en bas, près des pierres. Ce que tu bâtis est vite enfoui : fais des chaînes courtes.
stage-avalanche = Avalanche
    .lesson = Toute la pente est prête à partir. Une pièce suffit.
    .hint = Promène la pièce le long de la pente et observe le contour. Il numérote chaque maillon.
stage-from-seed = Semis
    .lesson = Un puits vide, et personne pour bâtir la chaîne à ta place.
    .hint = Empile deux fruits pareils, un fruit différent, puis le troisième. Éclater celui du milieu les réunit.
stage-vera = Véra Vigne
    .lesson = Les chaînes font pleuvoir des pierres en face et annulent celles qui te menacent. Véra prépare une chaîne géante.
    .hint = Frappe tôt : une chaîne de deux ou trois enterre celle qu’elle prépare.
    .greets = Chut, mon chou. Je fais pousser une merveille.
    .loses = Enterrée ! Elle était presque mûre.
    .wins = Le bonheur vient par grappes, mon chou.
stage-mind-the-gap = Bouche-trou
    .lesson = Sans fruits, peu importe la couleur. Seules les lignes pleines partent.
    .hint = Chaque pièce épouse le trou du haut. La dernière y entre pointe en bas.
    .piece1 = Finis celle du haut.
    .piece2 = Le carré bouche les deux suivantes.
    .piece3 = À toi. Où va celle-ci ?
stage-four-at-once = Par quatre
    .lesson = Groupées, les lignes valent bien plus. Garde une colonne pour la barre.
    .hint = Le carré termine le mur. Mets ensuite la barre debout, contre le bord droit.
    .piece1 = Finis le mur, sauf une colonne.
    .piece2 = Puis la barre, debout.
stage-spadework = À la bêche
    .lesson = Garde le haut de la pile bien plat, sans trou dessous.
    .hint = Avant de lâcher, regarde le contour : s’il y a un trou dessous, essaie un autre sens ou un autre endroit.
stage-jigsaw = Mosaïque
    .lesson = Ces quatre pièces remplissent tout le cadre.
    .hint = La barre se couche au fond, et le carré se pose en son milieu.
stage-garden-path = Le sentier
    .lesson = Cinq cases de large : les lignes vont vite, les ennuis aussi.
    .hint = Regarde la pièce suivante avant de poser celle-ci, et laisse-lui une place.
stage-the-old-wall = Le vieux mur
    .lesson = Démonte le mur par le haut, rang après rang.
    .hint = Ne couvre jamais le trou suivant. Pose les pièces qui ne vont pas le plus loin possible.
stage-crooked-mile = Chemin tortueux
    .lesson = Rien que des pièces tordues, et pas une barre en vue.
    .hint = Mets les zigzags debout, chacun sur son semblable. Corrige les marches avec le T.
stage-pinwheel = Moulinet
    .lesson = Quatre pièces pareilles font un carré. Comment ?
    .hint = Chaque T tourne le dos à un côté différent. Couche le premier au sol, pointe en haut.
stage-downhill = Descente
    .lesson = Les pièces tombent quatre fois plus vite. Décide tôt.
    .hint = Choisis sa place quand la pièce est encore dans Suite. Déplace d’abord, et tourne en descendant.
stage-the-long-wait = Longue attente
    .lesson = Cette fois, bâtis le mur toi-même et efface quatre lignes d’un coup.
    .hint = Laisse la colonne de droite vide, et remplis les sept autres sans trou en attendant la barre.
stage-high-tide = Marée haute
    .lesson = Le sol monte toutes les six pièces. Creuse sans cesse.
    .hint = Effacer tes lignes ne suffit pas. Descends jusqu’aux pierres, sans couvrir leurs trous.
stage-old-bartlett = Père Williams
    .lesson = Chaque ligne que tu effaces monte dans son puits. Il est très lent, mais ne se trompe jamais.
    .hint = Il ne ratera rien, alors prends-le de vitesse : efface plus vite qu’il ne creuse.
    .greets = Soixante ans que je monte ce mur. Rien ne presse.
    .loses = Tiens, tiens. La hâte a du bon, finalement.
    .wins = Lentement mais sûrement, jeune pousse.
stage-save-it = Pour plus tard
    .lesson = En règles modernes, tu peux garder une pièce en réserve et la reprendre à ton gré.
    .hint = Garde la première pièce et joue la barre. Puis reprends la première dans la réserve.
    .piece1 = Celle-ci ne va pas encore.
    .piece2 = Maintenant, reprends la première.
stage-under-the-eaves = Sous l’auvent
    .lesson = Ici, une pièce posée peut encore glisser.
    .hint = Descends le premier carré jusqu’au sol sans le lâcher, puis glisse-le à gauche sous le toit.
    .piece1 = Descends-le, puis glisse-le sous le toit.
    .piece2 = Les deux autres vont tout droit.
stage-the-twist = La vrille
    .lesson = En tournant, un T entre là où il ne pourrait jamais tomber. C’est un T-spin.
    .hint = Mets le T debout, descends-le tout en bas, et tourne-le encore, pointe en bas.
    .piece1 = Debout, tout en bas, puis tourne encore.
stage-quick-march = Au trot
    .lesson = Contre la montre. Lâche chaque pièce dès qu’elle est en place.
    .hint = Maintiens une direction pour filer au mur, et lâche toujours la pièce.
stage-potting-up = Rempotage
    .lesson = Creuse à travers les pierres. Mets en réserve les pièces qui gênent.
    .hint = Repère le trou suivant et empile de l’autre côté. Une pièce debout y entre mieux.
stage-keep-it-going = Sans relâche
    .lesson = Efface une ligne à chaque pièce, coup sur coup. C’est un combo.
    .hint = Chaque pièce doit finir une ligne. Si elle ne le peut pas, essaie la réserve.
stage-best-in-show = Premier prix
    .lesson = Les lignes groupées rapportent gros, et moitié plus pour deux quads de suite.
    .hint = Ligne par ligne, tu n’y arriveras pas. Garde une colonne libre et une barre en réserve.
stage-spotless = Impeccable
    .lesson = Trois des quatre prochaines pièces comblent ce coin.
    .hint = Une pièce est de trop : laisse-la en réserve. Les lignes effacées en route font de la place aux autres.
stage-cloudburst = Averse
    .lesson = Les pièces se posent presque aussitôt, mais glissent encore une demi-seconde.
    .hint = Garde le milieu de la pile plus haut, pour que les pièces glissent des deux côtés.
stage-twice-twisted = Double vrille
    .lesson = Un T-spin exige un toit sur un coin de l’encoche. Bâtis-en deux.
    .hint = Garde le T. Pose un carré qui dépasse d’une case sur l’encoche, puis fais tourner le T dessous.
stage-undertow = Ressac
    .lesson = Le sol monte toutes les quatre pièces, et elles vont vite.
    .hint = Prends toutes les lignes possibles, même une par une, et ne couvre jamais le trou du haut.
stage-zest = Zeste
    .lesson = Dès deux lignes à la fois, tu envoies des pierres et annules celles qui arrivent. Zeste va vite, et bâcle tout.
    .hint = Une ligne seule n’envoie rien. Attends que Zeste s’embrouille, puis envoie quatre lignes d’un coup.
    .greets = On y va ? J’attends depuis hier. Vite, vite !
    .loses = Trop rapide, moi ? Ça n’existe pas. Encore !
    .wins = Tu n’as rien vu venir !
stage-depth = En profondeur
    .lesson = Le puits a maintenant un fond. Couvre-le, et la couche s’efface.
    .hint = Le plan « De dessus » montre les trous. Amène chaque brique sur la place dorée avant de la lâcher.
    .piece1 = Amène la brique sur le trou doré.
    .piece2 = Il reste un trou.
stage-weathervane = Girouette
    .lesson = Une brique qui pivote tourne en restant à plat.
    .hint = Les deux trous vont vers le fond. Pivote chaque brique une fois.
    .piece1 = Ce trou va dans l’autre sens.
    .piece2 = À toi : pivote, place et lâche.
stage-fence-post = Le piquet
    .lesson = Bascule ou roule une brique pour la coucher ou la dresser.
    .hint = Bascule le carré à plat dans la couche du haut. Puis roule la barre debout, sur la fosse.
    .piece1 = Couche le carré.
    .piece2 = Mets celle-ci debout.
stage-six-bricks = Six briques
    .lesson = Les six premières briques pavent tout le sol, si elles sont à plat.
    .hint = Mets les grosses briques dans les coins, et veille à ce que le reste se pave par deux.
stage-flowerpot = Petit pot
    .lesson = Un tout petit puits, et les briques tombent seules.
    .hint = Finis d’abord la couche du bas. Une brique peut dépasser, si elle ne laisse pas de trou dessous.
stage-apple-loft = Le fruitier
    .lesson = Revoici les fruits, par trois : en largeur, en hauteur ou en profondeur. Pas de diagonales.
    .hint = C’est en colonne qu’on les voit le mieux. Pomme sur pomme !
stage-root-cellar = Le cellier
    .lesson = Trois étages de pierre, chacun avec ses trous.
    .hint = Bouche les trous de l’étage du haut, et range les briques en trop au fond, loin des trous du dessous.
stage-double-decker = Coup double
    .lesson = Efface deux couches avec une brique.
    .hint = Laisse une fosse de deux couches et remplis tout le reste. Puis mets-y une brique debout.
stage-cider-press = Le pressoir
    .lesson = Une brique bien placée fait partir tout ce tas.
    .hint = Tourne la vue pour voir chaque côté. Plus ça éclate bas, plus il tombe de fruits.
stage-knot-garden = Entrelacs
    .lesson = Certaines briques sont torses : elles ne tiennent à plat dans aucun sens.
    .hint = Pose trois cubes d’une brique torse au sol, et laisse le quatrième dépasser près d’un mur.
stage-groundswell = Lame de fond
    .lesson = Un étage de pierre monte toutes les cinq briques.
    .hint = Chaque nouvel étage a un trou. Efface vite tes couches pour l’atteindre.
stage-captain-plantain = Capitaine Plantain
    .lesson = Chaque couche que tu effaces monte dans sa cale. Il tient son rythme et se trompe rarement.
    .hint = Deux couches d’un coup en envoient deux. Garde ta pile basse, et ne réfléchis pas trop longtemps.
    .greets = Quarante ans que j’arrime. Gare aux coins, moussaillon !
    .loses = Coulé ! Les jardins sont à toi, moussaillon. Tous les cinq.
    .wins = Cale rangée, partie gagnée. Reviens à bord !

## leaderboards

servers = Choisir un serveur
    .note = Chaque serveur a ses classements et ses cotes.
servers-other = Autre serveur…
server-address = Adresse du serveur
    .advice = Tape ou colle l’adresse d’un serveur, comme example.org:7447. Demande-la à qui le gère.
    .does = Y aller
    .unreadable = Ce n’est pas une adresse.
server-asking = Appel du serveur…
server-wait = Un instant
server-cut = Interrompue
    .lost = Le serveur n’a plus cette partie. Il a peut-être redémarré.
server-retry = Réessayer

quick-match = Match rapide
    .note = Joue en versus contre quelqu’un de ton niveau.
quick-find = Trouver rival
    .note = Chaque manche modifie ta cote. Tu as une cote par jeu de règles.
quick-waiting = Recherche d’un rival de ton niveau…
    .bot = Personne pour l’instant. Affronte un bot, hors classement : la recherche continue, et un rival le remplacera.
quick-rating = Règles { $rules }, ta cote : { $rating }
quick-stop = Arrêter
quick-bot = Jouer contre Bot { $strength } d’ici là
quick-meanwhile = Recherche d’un rival { $time }
quick-meanwhile-touch = { $time }
quick-found = Tu affrontes { $name }.
quick-rated = Ta cote monte à { $rating } (+{ $size }).
    .same = Ta cote reste à { $rating }.
    .down = Ta cote descend à { $rating } (-{ $size }).
quick-rematch = Revanche
    .over = Le match est fini. La revanche compte aussi.
    .wanted = Ton rival veut une revanche.
    .asked = Ton rival doit encore accepter la revanche…
    .gone = Le match est fini, et ton rival est parti.
quick-alone = Encore ?
quick-another = Un autre rival

boards = Classements
    .note = Les meilleurs de chaque jeu, avec leurs replays. Joue une partie classée pour y entrer.
board-play = Partie classée
board-name = Ton nom
    .advice = Tape un pseudo. Tout le monde le verra dans les classements de ce serveur, avec tes replays.
    .does = Jouer
board-daily = Défi du jour
board-who = Humains
    .bots = Bots
board-rating = Cote
board-page = Rangs { $first } à { $last }
board-empty = Encore personne ici
    .more = Fin de la liste
board-rank = rang { $rank }
    .beyond = hors du top { $rank }
board-own = Ton record : { $merit }, { $rank }
    .none = Pas encore de partie classée ici.
board-own-try = Ton 1er essai du jour : { $merit }, { $rank }
    .none = Seul ton premier essai classé du jour compte.
board-own-rating = Ta cote : { $merit }, { $rank }
    .none = Un match rapide te donne une cote.
does-watch = Voir
does-copy-link = Copier lien

replay-link = Replay
    .fetching = Chargement du replay…
    .missing = Aucun replay

run = Partie classée
run-waiting = Le serveur tire tes pièces…
run-caption = Partie classée, sans pause.
    .daily = Ton premier essai classé compte. Pas de pause.
run-menu = Menu
    .note = Pas de pause en partie classée
    .back = Reprendre
    .restart = Recommencer
    .leave = Abandonner
run-rank = Rang { $rank }
    .asking = Le serveur cherche ton rang…
    .unfinished = Il faut atteindre le but pour avoir un rang.
    .nothing = Il faut marquer pour avoir un rang.
    .unknown = Impossible de demander ton rang au serveur.
    .late = Le serveur n’a pas encore classé la partie.
    .stands = Pas de record. { $own }
    .spent = Essai pour le plaisir. { $own }
run-top-ten = Top 10 de ce serveur
run-copy = Copier le lien
run-to-board = Classement

public-rooms = Salons publics
    .note = Des salons ouverts à tous, de deux à huit. Rien n’y est classé.
public-open = Créer un salon public
    .note = Il apparaît ici, ouvert à tous. Tu choisis le jeu.
public-none = Aucun salon public
    .note = Les salons publics apparaîtront ici dès leur création.
    .unknown = Liste des salons indisponible
public-room = { $mode }, { $taken } sur { $seats }
    .playing = { $mode }, en jeu
    .open = { $game }. Il reste une place.
    .full = { $game }. Tu regardes en attendant une place.

identity = Toi sur ce serveur
    .note = Retrouve ton profil sur un autre appareil, ou efface tes données.
identity-name = Ton nom ici
    .note = Reprend « Ton nom » du menu En ligne, dès ta prochaine partie classée.
    .none = Tu n’as pas encore joué ici
    .unknown = Ton identité ici est inconnue
    .how = Pas de compte : le serveur te découvre à ta première partie classée ou en match rapide.
identity-show = Voir un code
    .note = Saisis-le sur un autre appareil ou un navigateur pour y garder ton profil.
    .advice = Sur l’autre appareil, va dans { $server }, Toi sur ce serveur, Saisir un code. Il sert une fois, pendant { $minutes } min. Qui le saisit peut jouer en ton nom.
    .failed = Aucun code
identity-enter = Saisir un code
    .note = Retrouve le profil d’un appareil où tu as déjà joué.
    .advice = Tape le code de « Voir un code » sur ton autre appareil.
    .does = Valider
    .unreadable = Un code a huit lettres et chiffres, comme CFHJ-KL23.
    .done = Cet appareil joue sous le nom { $name }.
identity-delete = Tout effacer
    .note = Retire de ce serveur tes nom, scores, cotes et parties classées.
    .sure = Vraiment ?
    .advice = Tes nom, scores, cotes et parties classées y seront effacés pour de bon, pour tous tes appareils. Tes Records locaux restent.
    .no = Non, les garder
    .yes = Oui, les effacer
    .done = Tes données sur ce serveur sont effacées.

## menus

language = fr
notation = 1 234,5
    .thousands = { "\u202F" }
    .decimal = ,
    .date = { $day }/{ $month }/{ $year }
    .short-date = { $day }/{ $month }
game-name = Windfall
game-tagline = Il pleut des fruits, en 2D et 3D

menu-play = Jouer
menu-continue = Reprendre { $mode }
menu-daily = Défi du jour
menu-online = En ligne
menu-puzzles = Puzzles
menu-records = Records
menu-settings = Réglages
menu-quit = Quitter
menu-open-file = Ouvrir un fichier
menu-back = Retour
menu-other-games = Autres jeux
part-missing = Le chargement a échoué. Réessaie.

does-choose = Choisir
does-go = OK
does-back = Retour
does-open = Ouvrir
does-change = Changer
does-options = Options
does-play = Jouer
does-continue = Reprendre
does-add = Ajouter
does-remove = Retirer
does-use = OK
does-done = OK
does-paste = Coller
does-forget = Oublier
does-bring-forward = Agrandir une grille
does-pause = Pause
does-step = Pas
does-skip = Saut
does-speed = Vitesse
does-take-over = Jouer d’ici

modes-title = Choisis un jeu
modes-play = Jouer : { $mode }
modes-so-far = Cumul
modes-continue = Reprendre la partie
modes-guide = Comment jouer
modes-race = Course…
modes-players = Joueurs…
modes-left-player = Joueur gauche
modes-right-player = Joueur droit
modes-practice = Exercice
    .off = Non
    .on = Oui
    .weightless = Sans gravité
    .notice = Exercice : annulation et indices, mais sans record.
best = Record
best-none = Aucun
guide-title = Comment jouer : { $mode }

group-flat = 2D
group-solid = 3D
group-modern = Moderne
group-rivals = Rivaux
custom-open = Règles perso…
custom-title = Règles perso : { $mode }
custom-changed = { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
custom-standard = Règles standard
    .help = Rétablit toutes les règles ci-dessous. Les autres règles ont leurs propres records.
custom-saved = Des règles que tu as gardées, pour tout mode moderne et le versus.
custom-in-force = Actives
custom-save = Garder ces règles…
    .help = Les garde sous un nom, pour ce mode et les autres.
custom-name = Nomme ces règles
    .advice = Les règles du même nom seront remplacées.
    .does = Garder
    .full = Déjà { $most } jeux de règles. Oublies-en un.

seats-versus = Qui joue ?
seats-race = Course : { $mode }
seats-count = Joueurs
seats-seat = Joueur { $number }
seats-advice = Le clavier se partage à deux ; au-delà, il faut une manette par personne. Chacun a ses valeurs dans Réglages.
seats-advice-touch = Une personne joue sur l’écran. Les autres, au clavier, à la manette ou en ligne.
seat-person = Humain
seat-keys-touch = Humain
seat-keys = Clavier
seat-gamepad = Manette
seat-bot1 = Bot 1, facile
seat-bot2 = Bot 2
seat-bot3 = Bot 3
seat-bot4 = Bot 4
seat-bot5 = Bot 5, fort

seat-engine = Moteur
name-engine = Moteur
rival-engine = Un moteur
engine-needs-modern = Un moteur ne joue qu’en règles modernes. Change de règles ou de joueurs.
engine-needs-standard = Un moteur ne gère pas la règle perso « { $rule } ». Rétablis-la, ou change de joueurs.
engine-stand-in = Aucun moteur défini : { $bot } prend sa place.

## modes

mode-fruit = Fruits
    .blurb = Aligne trois fruits pareils, en tous sens, ou remplis une ligne.
    .before = Chaque pièce est faite de fruits. Déplace-la et tourne-la en vol.
    .during = Trois pareils en ligne, colonne ou diagonale éclatent. Une ligne pleine aussi.
    .after = Le dessus descend. Si d’autres fruits s’alignent, la chaîne rapporte plus.
mode-harvest = Récolte
    .blurb = Des fruits faits pour les chaînes. Empile, puis déclenche tout.
    .before = Les pièces se défont en se posant. Les fruits cerclés vont éclater.
    .during = Trois pareils alignés éclatent et brisent les pierres voisines.
    .after = Ce qui tombe peut éclater aussi. Chaque maillon vaut bien plus que le précédent.
mode-classic = Classique
    .blurb = Sept formes. Une ligne pleine disparaît.
    .before = Déplace et tourne la pièce qui tombe. Le contour montre où elle se posera.
    .during = Une ligne sans trou disparaît. Groupées, elles valent bien plus.
    .after = Ça accélère toutes les dix lignes, jusqu’à ce que la place manque.
mode-box = Boîte
    .blurb = Remplis une boîte en 3D. Une couche pleine disparaît.
    .before = Les flèches déplacent la brique selon ta vue. Son reflet montre où elle ira.
    .during = Une couche pleine disparaît. La vue de dessus montre les trous.
    .after = Efface assez de couches pour gagner. Glisse la souris pour voir derrière.
    .before-touch = Glisse pour déplacer la brique selon ta vue. Son reflet montre où elle ira.
    .after-touch = Efface assez de couches pour gagner. Glisse à deux doigts pour voir derrière.
mode-can = Bocal
    .blurb = Un bocal haut de cent couches. Une couche pleine disparaît.
    .before = Les briques tombent de cent couches. Guide-toi sur leur reflet, tout en bas.
    .during = Cent cubes font une couche, et une couche pleine disparaît.
    .after = La vue étroite sur le côté montre tout le bocal. Dézoome pour tout voir.
mode-orchard = Verger
    .blurb = Des fruits en 3D. Alignes-en trois sur un axe, ou remplis une couche.
    .before = Chaque cube est un fruit. Déplace et tourne la brique en tous sens.
    .during = Trois pareils alignés éclatent : en largeur, profondeur ou hauteur.
    .after = Le dessus descend et peut lancer une chaîne. Les couches pleines partent aussi.
mode-marathon = Marathon
    .blurb = Règles modernes, avec réserve et spins. Plus vite toutes les dix lignes.
    .before = Les pièces viennent par sacs de sept. Tu en vois cinq et peux en garder une.
    .during = Les quads, les spins et les longs combos rapportent le plus.
    .after = Ça accélère toutes les dix lignes. Une pièce posée bouge encore une demi-seconde.
mode-sprint = Sprint
    .blurb = Efface les lignes au plus vite.
    .before = Seul le chrono compte. Empile à plat et garde une colonne libre.
    .during = Chaque ligne te rapproche du but, seule ou par quatre.
    .after = Appuie le moins possible. Une touche de trop, c’est une faute de finesse.
mode-ultra = Ultra
    .blurb = Le meilleur score en deux minutes.
    .before = Tu as deux minutes. Les points comptent, pas les lignes.
    .during = Quads et spins à la suite font un back-to-back, qui rapporte moitié plus.
    .after = Vider toute la grille rapporte un gros bonus.
mode-dig = Forage
    .blurb = Creuse les lignes grises au plus vite.
    .before = Le puits contient des lignes grises à un seul trou.
    .during = Bouche le trou du haut pour effacer sa ligne, sans couvrir le suivant.
    .after = D’autres montent tant qu’il en reste à creuser.
mode-master = Master
    .blurb = Les pièces se posent dès leur arrivée. Monte du grade 9 au grade GM.
    .before = La pièce se pose aussitôt. Glisse-la et tourne-la avant qu’elle se fige.
    .during = Garde le milieu haut, pour que les pièces atteignent les bords.
    .after = Tout s’accélère toutes les dix lignes. Les points font le grade, sur 200 lignes.
mode-survival = Survie
    .blurb = Des lignes grises montent, toujours plus vite. Tiens bon.
    .before = Les lignes grises montent au chrono, même quand une pièce tombe.
    .during = Bouche leurs trous pour les effacer. Pas de points, mais de la place.
    .after = Chaque ligne endurée vaut 100, et la suivante arrive plus tôt.
mode-zen = Zen
    .blurb = Sans défaite, d’un jour à l’autre.
    .before = Règles modernes, à vitesse constante.
    .during = Points et lignes s’ajoutent tant que tu joues.
    .after = Si le puits déborde, il est vidé. Pars quand tu veux, et reviens plus tard.
mode-versus = Versus
    .blurb = Défie un ami ou un bot. Ce que tu effaces monte chez ton rival.
    .before = Les deux joueurs ont les mêmes pièces, et chacun va à son rythme.
    .during = Chaque ligne effacée part en face.
    .after = Elle monte aussitôt chez ton rival. Qui manque de place perd la manche.

option-level = Niveau de départ
option-kicks = Wall kicks
option-size = Côté de la base
option-height = Hauteur
option-bricks = Briques
option-rules = Règles
option-rounds = Manches à gagner
option-left-level = Niveau joueur gauche
option-right-level = Niveau joueur droit
option-rows = Lignes à faire
option-dig = Lignes grises
option-layers = Couches à faire
option-previews = Aperçus
    .help = Le nombre de pièces visibles à l’avance.
option-hold = Réserve
    .help = Permet de garder une pièce pour plus tard.
option-width = Largeur
    .help = Le nombre de colonnes du puits.
option-randomizer = Tirage
    .help = Les pièces sortent de sacs mélangés, à une ou deux de chaque forme, ou au pur hasard.
option-rotation = Rotation
    .help = En SRS+, le I a les mêmes kicks à gauche et à droite.
option-spins = Spins
    .help = Les formes qui font des spins. Sauf le T, elles doivent finir bloquées en haut et sur les côtés.
option-lock-delay = Lock delay
    .help = Le temps avant qu’une pièce posée se fige.
option-garbage-delay = Délai déchets
    .help = Le temps qu’une attaque attend avant de monter.
option-garbage-cap = Max. déchets
    .help = Le maximum de lignes montant par pièce.
option-garbage-mess = Désordre déchets
    .help = La probabilité que le trou bouge d’une ligne d’attaque à la suivante.
option-sudden-death = Mort subite après
    .help = Dès lors, chaque effacement envoie une ligne de plus, et encore une toutes les dix secondes.

option-is = { $option } : { $value }
list-separator = ,{ " " }
value-true = Oui
value-false = Non
value-same = Idem
value-endless = Sans fin
value-instant = Immédiat
value-classic = Classique
value-fruit = Fruits
value-harvest = Récolte
value-modern = Moderne
value-box = Boîte
value-flat = Plates
value-solid = Relief
value-can = Bocal
value-soma = Soma
value-never = Jamais
value-bag7 = Sac de 7
value-bag14 = Sac de 14
value-random = Hasard
value-srs = SRS
value-srs-plus = SRS+
value-t = T seul
value-all = Toutes
value-none = Aucun
unit-seconds = { $value } s
unit-percent = { $value } %
unit-ms = { $value } ms
unit-times = { $value }×

## online

online-host = Créer un salon
    .note = Ouvre un salon sur cet ordinateur, pour tout ton réseau. Il ferme quand tu pars.
    .home = Ouvre un salon sur ce serveur, pour qui a son lien.
online-join = Rejoindre
    .note = Tape ou colle le lien ou le code qu’on t’a donné.
    .advice = Tape ou colle le lien ou le code d’un salon, ou le lien d’un replay. Une simple adresse de serveur y ouvre un salon.
    .does = Entrer
    .searching = Recherche du salon…
    .unknown = Aucun salon n’a ce code, ni sur ce réseau ni sur tes serveurs déjà utilisés. Demande le lien complet.
    .unreadable = Ce n’est ni un lien ni un code. Un code a huit lettres et chiffres, comme CFHJ-KL23.
online-ranked = Match rapide et classements
    .note = Trouve un rival, vise un rang ou rejoins un salon public, sur un serveur.
online-nearby = Chez { $name }
    .empty = Aller au salon vide
    .note = Un salon sur ton réseau.
online-nobody = Aucun salon sur ce réseau
    .note = Les salons ouverts près de toi apparaîtront ici.
online-server = Créer sur { $server }
    .note = Ouvre sur ce serveur un salon qui reste si tu pars.
online-name = Ton nom
    .note = Ce que voient les autres dans un salon, et ce qui signe tes records.
    .advice = Tape ton nom.
    .does = Valider
online-menu = Menu
    .note = Pas de pause en ligne
    .back = Retour à la manche
online-no-pause = Pas de pause en ligne : la manche continue en ton absence.
online-next-round = La manche suivante va commencer.
online-to-lobby = Retour au salon
line-down = Connexion perdue. Nouveaux essais pendant { $seconds } s ; ta partie continue.

lobby-title = Salon
lobby-opening = Création du salon…
lobby-connecting = Connexion…
lobby-code = Code salon
lobby-ready = C’est bon !
lobby-unready = Pas encore
lobby-watch = Voir la manche
lobby-copy = Copier le lien
lobby-copied = Lien copié. Envoie-le à un ami.
lobby-say = Dire un mot…
lobby-game = Choisir le jeu…
lobby-bot = Ajouter bot…
lobby-remove = Exclure un joueur…
lobby-stand = Regarder
lobby-sit = Participer
lobby-leave = Quitter le salon
lobby-state = Attente
    .seats = En attente de joueurs. Invite un ami ou ajoute un bot.
    .ready = Ça commence quand tous sont prêts.
    .playing = Un match est en cours.
    .closing = Le serveur s’arrête et ne lancera plus de manche.
    .down = Connexion perdue. Nouvel essai…
choice-mode = Jeu
member-host = { $name } (hôte)
member-free = Place libre
member-ready = Prêt
member-unready = Pas prêt
member-playing = En jeu
member-watching = Regarde
member-queueing = À suivre
member-away = Absent
member-more = { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
bots = Ajouter bot
    .note = Il est toujours prêt
removal = Exclure
    .note = Départ immédiat du salon
closing = Partir ?
    .note = Le salon fermera pour tous
    .stay = Rester
    .close = Fermer le salon
phrases = Dire
    .note = Tout le salon le verra
phrase-said = { $name } : { $phrase }
phrase-hello = Salut !
phrase-goodLuck = Bon match !
phrase-wellPlayed = Bien joué !
phrase-nice = Joli !
phrase-oops = Oups !
phrase-thanks = Merci !
phrase-again = Encore ?
phrase-wait = Un instant
phrase-bye = Ciao !

failure-unreachable = Rien ne répond à cette adresse : { $cause }
failure-notAServer = Ce qui répond à cette adresse n’est pas un serveur Windfall.
failure-noSuchRoom = Ce serveur n’a pas ce salon.
failure-refused = Le serveur a refusé : { $cause }
failure-noIdentity = La clé qui t’identifie auprès des serveurs est inutilisable : { $cause }
failure-cannotHost = Cet ordinateur ne peut pas ouvrir de salon : { $cause }
failure-cannotBrowse = Impossible d’explorer ce réseau : { $cause }

refusal-updateClient = Mets ton jeu à jour : son mode en ligne est en version { $client }, le serveur en { $server }.
refusal-updateServer = Le serveur doit être mis à jour : son mode en ligne est en version { $server }, ton jeu en { $client }.
refusal-noSuchRoom = Ce salon n’existe pas. Il a peut-être fermé, ou le code est mal tapé.
refusal-roomFull = Ce salon est plein.
refusal-serverFull = Ce serveur est plein. Réessaie plus tard.
refusal-tooManyConnections = Ce serveur a trop de connexions venant de ton adresse.
refusal-tooManyTries = Trop de mauvais codes essayés depuis ton adresse. Attends une minute.
refusal-tooManyMessages = Le serveur a coupé la connexion : ton jeu envoyait trop de données.
refusal-messageTooLarge = Le serveur a coupé la connexion : un message était trop gros.
refusal-readsTooSlowly = Le serveur a coupé la connexion, qui était trop lente.
refusal-serverClosing = Le salon a fermé.
refusal-badMessage = Ton jeu et le serveur ne se sont pas compris.
refusal-removed = L’hôte t’a fait quitter le salon.
refusal-seatLost = Ton absence a trop duré, et ta place a été libérée.
refusal-replaced = Ta place a été reprise depuis un autre endroit.
refusal-unreachable = Le salon est injoignable. Vérifie le lien et ta connexion.
refusal-lineLost = La connexion a été perdue et n’est pas revenue à temps.
refusal-left = Tu as quitté le salon.
refusal-clockBehind = Ton jeu était en retard sur le serveur : des touches n’ont pas compté.
refusal-clockAhead = Ton jeu était en avance sur le serveur : des touches n’ont pas compté.
refusal-garbageIgnored = Des déchets sont arrivés en retard : le serveur a corrigé ta grille.
refusal-badKeys = Le serveur a refusé des touches et corrigé ta grille.
refusal-hostOnly = Seul l’hôte peut le faire.
refusal-matchInPlay = Il faut attendre la fin du match.
refusal-peopleStillPlaying = Des humains jouent encore cette manche.
refusal-badGame = Le serveur n’a pas ce jeu.
refusal-noFreeSeat = Plus de place libre.
refusal-seatsTaken = { $taken } places sont prises. Exclus d’abord un joueur.
refusal-noSuchMember = Ce joueur est déjà parti.
refusal-tooManyBots = Le serveur ne peut pas gérer plus de bots.
refusal-tooManyPhrases = Attends un peu avant de reparler.
refusal-outOfStep = Ta copie de cette manche diffère de celle du serveur, qui fait foi.

## play

panel-next = Suite
panel-hold = Hold
panel-keys = Touches
panel-above = De dessus
panel-above-touch = Dessus
panel-gaps = Trous
panel-turns = Axes
advice-camera = Glisser : tourner. Molette : zoom
advice-map = Un point = trou couvert
advice-inside = Dans la couche { $layer }
touch-inside = Couche
brick-height = { $layers ->
        [one] Brique à { $layers } couche de haut
       *[other] Brique à { $layers } couches de haut
    }
hint-hold-first = Garde-la
perfect-within-reach = Perfect clear en { $pieces }
perfect-ask-how = L’indice t’y mène
perfect-missing = Impossible de charger la recherche de perfect clears

figure-score = Score
    .best = Score · record { $best }
    .beaten = Score · record !
figure-level = Niveau
figure-rows = Lignes
figure-layers = Couches
figure-chain = Chaîne max.
figure-chain-touch = Chaîne max.
figure-time = Temps
    .best = Temps · record { $best }
figure-time-left = Reste
figure-pieces = Pièces
figure-pace = Pièces/s
figure-pace-touch = PPS
figure-attack-pace = Attaque/min
figure-attack-pace-touch = APM
figure-back-to-back = B2B
figure-combo = Combo
figure-grade = Grade
figure-next-row = Ligne dans
figure-presses = Appuis/pièce
figure-faults = Fautes finesse
figure-picked = Cueillis
figure-attack = Attaque
figure-wins = Vict.
figure-rounds-won = Victoires
figure-round-score = Score de la manche
chart-pace = Pièces par seconde

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad
clear-5 = Avalanche
spin-mini = Mini { $shape }-spin { $multiple }
spin-full = { $shape }-spin { $multiple }
callout-chain = Chaîne ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = Le sol monte dans { $seconds }
attacks-grow = Mort subite dans { $seconds }
    .by = Chaque attaque : +{ $rows }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-back
callout-emptied = All clear !
callout-layers = { $layers ->
        [one] Couche !
       *[other] { $layers } couches !
    }
knock-out = K.-O.
callout-level = Niveau { $level }

name-you = Toi
name-left = Gauche
name-right = Droite
name-player = Joueur { $number }
name-recording = Replay
name-again = { $name } ({ $number })
name-guest = Invité
name-away = { $name } (absent)
name-bot = Bot { $strength }{ $letter }
    .letters = abcdefgh
seat-out = K.-O.
seat-finished = Terminé
place = { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
aim-aimInTurn = Cible : chacun son tour
aim-aimAttacker = Cible : ton dernier attaquant
aim-aimLeader = Cible : le meneur

countdown-continue = Ta partie reprend dans
hold-to-quit = Tiens { $key } pour quitter
hold-to-restart = Tiens { $key } pour rejouer
sound-off = Son coupé
sound-on = Son activé
lighting-flat = Éclairage plat (normales des faces)
lighting-smooth = Éclairage lissé (normales moyennes aux sommets)
bot-forfeit = { $name } a planté et déclare forfait : { $cause }
only-bots = Il ne reste que des bots. Regarde, ou finis la manche via la pause.

paused = Pause
pause-resume = Reprendre
pause-restart = Rejouer
pause-end-round = Finir la manche
pause-show-hint = Voir l’indice
pause-hide-hint = Cacher l’indice
pause-find-clears = Voir perfect clears
pause-hide-clears = Cacher perfect clears
saved-so-far = { $mode }, partie sauvée
not-saved-full = Non sauvé : le disque est plein
not-saved-readOnly = Non sauvé : disque en lecture seule
not-saved-busy = Pas encore sauvé : fichier occupé
not-saved-newer = Non sauvé : fichier d’une version ultérieure
not-saved-other = Non sauvé : écriture impossible

ending-over = Game over
ending-best = Record battu !
ending-draw = Égalité
ending-round = Manche pour { $name }
ending-match = Match pour { $name }
ending-race = Victoire pour { $name }
ending-time = Terminé
    .cause = Tu as tenu jusqu’au bout.
ending-goal = C’est gagné !
    .rows = Lignes effacées : { $count }
    .layers = Couches effacées : { $count }
loss-blocked = { $name } : plus de place pour la pièce.
loss-lockedOut = { $name } : pièce figée hors du puits.
loss-buried = { $name } : les déchets ont tout fait déborder.
loss-resigned = { $name } : abandon.

result-next-round = Manche suiv.
result-rematch = Revanche
result-again = Rejouer
result-watch = Voir le replay
result-add-name = Signer
    .selected = { $key } pour ajouter un nom
    .selected-touch = Signer
result-change-name = Changer le nom
    .selected = { $key } pour changer le nom
    .selected-touch = Changer le nom
result-typing = Tape ton nom, ou choisis les lettres aux flèches. Entrée valide.
top-ten = Top 10
top-ten-missed = Top 10 (sans cette partie)
rivals = Manches gagnées et perdues
    .won = Vict.
    .lost = Déf.
    .drawn = Nuls
rival-against = Face à : { $rival }
rival-tally = { $wins } vict., { $losses } déf.
rival-person = Un humain
rival-remote = Joueurs en ligne
rival-recording = Un replay
rival-bot1 = Bot 1
rival-bot2 = Bot 2
rival-bot3 = Bot 3
rival-bot4 = Bot 4
rival-bot5 = Bot 5
rival-bot1-paced = Bot 1, rythme fixé
rival-bot2-paced = Bot 2, rythme fixé
rival-bot3-paced = Bot 3, rythme fixé
rival-bot4-paced = Bot 4, rythme fixé
rival-bot5-paced = Bot 5, rythme fixé

replay-over = Ici, la partie est finie. Recule un peu pour prendre la main.

## progress

daily-play = Jouer le défi
daily-continue = Reprendre le défi du jour
daily-again = Rejouer pour le plaisir
daily-copy = Copier le résultat
daily-copied = Résultat copié. Envoie-le à un ami.
daily-advice = Trois minutes, et les mêmes pièces pour tous. Seul ton premier essai compte.
    .played = Ton essai du jour est joué. Nouveau défi à minuit UTC.
daily-caption = C’est l’essai qui compte. Rejouer y met fin.
    .again = Pour le plaisir : le 1er essai reste.
daily-streak = { $days ->
        [0] Aucune série
        [one] Série : 1 jour
       *[other] Série : { $days } jours
    }
    .short = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-share = Windfall, { $date } : { $mode }
    .score = Score : { $score }
    .chain = Chaîne max. : { $chain }
    .rows = Lignes : { $lines }
    .layers = Couches : { $lines }

medal-1 = Bronze
    .won = Médaille de bronze !
    .best = Un record, et le bronze !
medal-2 = Argent
    .won = Médaille d’argent !
    .best = Un record, et l’argent !
medal-3 = Or
    .won = Médaille d’or !
    .best = Un record, et l’or !

profile = Profil
profile-games = Parties finies
profile-time = Temps de jeu
    .value = { $hours } h { $minutes } min
profile-lines = Lignes et couches effacées
profile-fruit = Fruits cueillis
profile-chain = Chaîne max.
profile-stars = Étoiles Voyage
profile-medals = Médailles
profile-streak = Défis du jour de suite
profile-best = Record : { $mode }
profile-chart = Minutes de jeu par jour

records-show = Voir
    .rivals = Manches gagnées et perdues
    .best = Top 10
    .all = Tout
records-options = Options
records-standard = Standard
records-seed = Seed : { $seed }
records-date = Date
records-name = Nom
records-newer = Plus récentes
records-older = Plus vieilles
records-unfinished = (inachevée)
records-unranked = (non classée)
progress = { $games ->
        [one] Progrès sur { $games } partie
       *[other] Progrès sur { $games } parties
    }
    .rate = { $games ->
        [one] Points par minute, { $games } partie
       *[other] Points par minute, { $games } parties
    }
progress-none = Aucune partie
record-note = { $mode }, { $date }
record-unseen = Vue, elle ne sera pas classée
record-continue = Reprendre
record-watch = Voir
record-race = Défier
record-export = Exporter
record-exported = Sauvé : { $path }

## puzzles

puzzles-solved = Résolu
puzzle-end-solved = Résolu !
puzzle-end-failed = Presque
puzzle-end-next = Suivant
puzzle-end-again = Réessayer
puzzle-end-solution = Voir une solution

puzzle-three-in-a-row = Trois à la suite
    .lesson = Trois fruits pareils éclatent. Va à gauche et lâche la pomme près des deux autres.
puzzle-stand-it-up = Debout !
    .lesson = Les colonnes comptent, et les fruits tournent avec la pièce. Éclate les bananes en un coup.
puzzle-on-the-slant = De biais
    .lesson = On peut aligner d’un coin à l’autre. Finis la diagonale de raisins en une pièce.
puzzle-knock-on = Ricochet
    .lesson = Les fruits du dessus tombent et peuvent éclater aussi. Fais une chaîne de deux en une pièce.
puzzle-pull-the-rug = Tirer le tapis
    .lesson = Une ligne pleine part, pierres comprises. Remplis-en une pour réunir les poires : chaîne de deux.
puzzle-lay-the-fuse = Poser la mèche
    .lesson = N’éclate rien trop tôt. Pose le maillon manquant, puis déclenche une chaîne de trois.
puzzle-clean-sweep = Table rase
    .lesson = Il y a juste trois fruits de chaque sorte. Pose les deux pièces sans rien laisser.
puzzle-first-twist = Premier spin
    .lesson = Pointe le T à droite, descends-le dans l’encoche, puis pointe-le en bas : un T-spin de deux lignes.
puzzle-raise-the-roof = Poser le toit
    .lesson = Un T-spin exige un surplomb. Couvre un bout de l’encoche avec le O, puis fais un T-spin double.
puzzle-not-yet = Trop tôt
    .lesson = Le T arrive trop tôt. Garde-le, finis l’encoche avec le Z, puis fais un T-spin double.
puzzle-lift-the-lid = Le couvercle
    .lesson = Un reste de pièce peut servir de surplomb. Efface la ligne du haut avec le J, puis fais un T-spin double.
puzzle-down-the-chimney = Par la cheminée
    .lesson = Un T gêné pour tourner est poussé en bas. Glisse-le sous le crochet, pointe en haut, et tourne : T-spin triple.
puzzle-hang-the-hook = Le crochet
    .lesson = Un triple exige un crochet sur l’encoche. Pose-le avec le S, puis fais un T-spin triple.
puzzle-double-then-triple = Double, puis triple
    .lesson = Accroche le L sur la fosse. Visse un T au fond pour deux lignes, puis fais un T-spin triple.
puzzle-quarter-turn = Quart de tour
    .lesson = Pivote la brique comme une boussole, puis lâche-la dans la tranchée pour effacer la couche.
puzzle-on-end = À pic
    .lesson = Roule la brique debout et trouve la fosse, pour effacer trois couches d’un coup.
puzzle-lay-it-flat = Bien à plat
    .lesson = Une brique plate a deux faces. Couche-la sur celle qui épouse le trou, et efface la couche.
puzzle-one-leg-down = Sur un pied
    .lesson = Un axe à la fois : pointe un pied en bas, puis pivote les autres. Efface les deux couches.
puzzle-front-to-back = Vers le fond
    .lesson = On aligne aussi en profondeur. Tourne le raisin vers le trou pour lancer une chaîne de deux.
puzzle-left-hand-right-hand = Main gauche, main droite
    .lesson = Aucune rotation ne change une brique en son reflet. Trouve la place de chacune et vide la boîte.

## racing

race-pace = Écart
race-ghost = Record
race-splits = Splits
    .against = Splits face au record
race-split = À { $mark }
race-gap = Record égalé.
    .faster = { $seconds } s de mieux que ton ancien record.
    .slower = { $seconds } s de plus que ton record.
    .more = { $points } de plus que ton ancien record.
    .fewer = { $points } de moins que ton record.

result-figures = Statistiques
count-game = La partie
count-clears = Lignes
count-none = Lignes
    .rows-1 = Singles
    .rows-2 = Doubles
    .rows-3 = Triples
    .rows-4 = Quads
    .rows-5 = Avalanches
count-full = Spins
    .rows-0 = Spins sans ligne
    .rows-1 = Spins single
    .rows-2 = Spins double
    .rows-3 = Spins triple
    .rows-4 = Spins quad
    .rows-5 = Spins avalanche
count-mini = Mini spins
    .rows-0 = Minis sans ligne
    .rows-1 = Minis single
    .rows-2 = Minis double
    .rows-3 = Minis triple
    .rows-4 = Minis quad
    .rows-5 = Minis avalanche
count-chain = Chaînes
    .steps-1 = Sans chaîne
    .steps-2 = Chaînes de 2
    .steps-3 = Chaînes de 3
    .steps-4 = Chaînes de 4
    .steps-5 = Chaînes de 5 et plus
count-emptied = All clears
count-combo = Combo max.
count-back-to-back = Back-to-back max.

does-faults = Fautes
does-fault = Faute
does-retry = Refaire
does-more = Plus
replay-whose = Quelle grille ?
fault = Faute { $number } sur { $count }
    .named = Faute { $number } sur { $count } : { $name }
fault-pressed = Joué : { $keys }
fault-shortest = Idéal : { $keys }
fault-key = { $key } ×{ $times }
    .held = { $key }, tenu
    .none = Juste { $drop }

## review

review-open = Analyser la partie
review = Analyse
    .note = Que veux-tu revoir ?
review-seat = { $name }
    .own = Tes placements
review-faults = Fautes de finesse
does-review = Analyse
does-mistake = Erreur
does-piece = Pièce
does-compare = Comparer

review-accuracy = Précision
    .named = Précision : { $name }
review-progress = Analyse : { $done }/{ $count }
review-failed = Analyse interrompue : { $cause }
review-empty = Aucune pièce posée : il n’y a rien à analyser.
review-no-mistakes = Partie sans erreur.
review-graph = Évolution de la position
review-move = Pièce { $number } sur { $count }, à { $time }
review-legend = Joué
    .better = Mieux
    .held = Mieux, avec la réserve
    .unheld = Mieux, sans la réserve
review-better = Mieux
    .better = Voilà où elle aurait pu aller.
    .held = Utilise la réserve et pose cette pièce ici.
    .unheld = Laisse la réserve et pose cette pièce ici.

grade-best = Idéal
    .count = Idéal
    .note = Rien de mieux en vue.
grade-good = Bon
    .count = Bon
    .note = Solide, et proche de l’idéal.
grade-inaccuracy = Imprécision
    .count = Imprécis
grade-mistake = Erreur
    .count = Erreurs
grade-blunder = Gaffe
    .count = Gaffes

reason-covers = { $count ->
        [1] Couvre un trou.
       *[other] Couvre { $count } cases vides.
    }
reason-leaves-covered = Laisse couvert un trou qu’on pouvait réparer.
reason-buries = Enfouit encore un vieux trou.
reason-height = Monte trop près du haut.
reason-shaft = Laisse un creux étroit et profond.
reason-bumps = Laisse une surface inégale.
reason-spoils-slot = Gâche l’encoche d’un T-spin.
reason-spends-t = { $count ->
        [1] Gaspille le T, alors qu’un T-spin effaçait une ligne.
       *[other] Gaspille le T, alors qu’un T-spin effaçait { $count } lignes.
    }
reason-misses-spin = { $count ->
        [1] Rate un spin qui efface une ligne.
       *[other] Rate un spin qui efface { $count } lignes.
    }
reason-misses-slot = Rate une encoche de T-spin.
reason-misses-rows = { $count ->
        [1] Rate une ligne à effacer.
       *[other] Rate { $count } lignes à effacer.
    }
reason-misses-layers = { $count ->
        [1] Rate une couche à effacer.
       *[other] Rate { $count } couches à effacer.
    }
reason-misses-burst = Rate { $count } fruits à éclater.
reason-misses-chain = Rate une chaîne de { $count }.
reason-breaks-chain = Casse une chaîne de { $count }.
reason-shorter-chain = Pouvait bâtir une chaîne de { $count }.
reason-next-clear = La pièce suivante effacera moins.
reason-next-piece = Pas de bonne place pour la pièce suivante.

## settings

settings-sound = Son
settings-picture = Image
settings-racing = Course
settings-handling = Contrôle
settings-language = Langue
    .auto = Celle du système
    .chosen = Active
    .help = Les traductions viennent d’un modèle de langage. Aucun locuteur natif ne les a relues.
    .missing = Impossible de charger cette langue
settings-keys = Touches
    .help = Choisis les touches et les boutons de manette, et vois lesquels répondent.
settings-try = Tester
    .help = Essaie ces valeurs dans le petit puits. Une partie garde celles de son début.
    .running = Joue avec les touches modernes. { $key } arrête.
settings-person = Pour
    .value = Joueur { $number }
    .help = Les joueurs se comptent depuis la gauche. Chacun a les valeurs du premier tant qu’il n’y touche pas.

setting-music = Musique
    .help = Le volume de la musique.
setting-effects = Effets
    .help = Le volume des effets.
setting-muted = Muet
    .help = Coupe tous les sons.
setting-fullScreen = Plein écran
    .help = Occupe tout l’écran.
setting-vsync = Vsync
    .help = Attend l’écran : pas de déchirure, mais un léger retard des touches.
setting-width = Largeur
    .help = Dernière largeur de la fenêtre ; à 0, le jeu choisit.
setting-height = Hauteur
    .help = Dernière hauteur de la fenêtre ; à 0, le jeu choisit.
setting-landingOutline = Contour au sol
    .help = Montre où la pièce se poserait.
setting-smoothLighting = Éclairage 3D lissé
    .help = Éclaire selon les normales moyennes des sommets, non des faces.
setting-hollowBricks = Briques creuses
    .help = Dessine les briques 3D en fil de fer, pour voir à travers.
setting-patterns = Pièces à motifs
    .help = Marque chaque forme, et chaque couche en 3D, si les couleurs se distinguent mal.
setting-reducedMotion = Moins animé
    .help = Sans jus qui gicle, glissement ni rotation animée.
setting-plainTiles = Cases unies
    .help = Des carrés mats, pour lire la pile à toute vitesse.
setting-callouts = Annonces
    .help = Mots et points près des lignes, comme « T-spin ».
setting-countdown = Décompte
    .help = Les secondes avant un contre-la-montre ou une partie à plusieurs ; à 0, départ immédiat.
setting-ghost = Fantôme du record
    .help = Montre la grille de ton record près de la tienne en Sprint, Forage et Ultra.
setting-speed = Rythme bots
    .help = Les pièces posées par seconde par tout bot, quel que soit son niveau ; à 0, chacun son rythme.
    .value = { $speed } PPS
    .own = Par niveau
setting-language = La langue de la fenêtre :
setting-engine = Un bot qui parle le Tetris Bot Protocol, pour une place en versus sur ordinateur. Il est lancé dans le dossier de ce fichier.
setting-das = DAS
    .help = Le temps d’appui avant qu’une direction se répète.
setting-arr = ARR
    .help = Le temps entre répétitions ; à 0, droit au mur.
setting-softFactor = Soft drop
    .help = Règles modernes : de combien le soft drop multiplie la vitesse.
setting-dasCut = DAS cut
    .help = Règles modernes : pause des répétitions après une rotation ou une nouvelle pièce.
setting-initialTurn = Prérotation
    .help = Règles modernes : une rotation maintenue tourne aussi la pièce suivante.
setting-initialHold = Préréserve
    .help = Règles modernes : la réserve maintenue garde aussi la pièce suivante.
setting-softGuard = Sécurité soft drop
    .help = Règles modernes : il faut réappuyer sur soft drop à chaque pièce.
setting-hardGuard = Sécurité hard drop
    .help = Règles modernes : hard drop ignoré pendant ce délai quand une pièce se fige seule.

scheme-flat = Fruits, Classique
scheme-modern = Moderne, Récolte
scheme-solid = 3D
scheme-flatLeft = Versus : gauche
scheme-flatRight = Versus : droite
scheme-modernLeft = Versus moderne : gauche
scheme-modernRight = Versus moderne : droite
scheme-solidLeft = Versus 3D : gauche
scheme-solidRight = Versus 3D : droite
scheme-aiming = Versus à trois ou plus
scheme-general = Partout

keys-title = Touches : { $scheme }
keys-held = Enfoncées
keys-advice = Enfonce plusieurs touches à la fois pour voir si ton clavier les envoie toutes.
keys-listening = Touche ou bouton ?
keys-none = Aucune
keys-reset = Touches par défaut
keys-displaced = Dans ces jeux, { $key } ne fait plus « { $control } ». Il reste le menu Échap.
keys-swapped = { $key } faisait « { $control } » : les deux ont été échangées.
keys-swapped-other = { $key } faisait « { $control } » pour l’autre joueur : les deux ont été échangées.
keys-taken = { $key } faisait « { $control } », qui perd cette touche.
keys-needed = « { $control } » n’a que { $key }. Change d’abord cela.

control-left = Gauche
control-right = Droite
control-away = Fond
control-toward = Vers toi
control-soft = Vite
control-hard = Lâcher
control-ccw = Tourner g.
    .solid = Rouler g.
control-cw = Tourner dr.
    .solid = Rouler dr.
control-flip = Demi-tour
control-hold = Garder
control-ccwX = Basc. av.
control-cwX = Basc. arr.
control-ccwY = Pivoter dr.
control-cwY = Pivoter g.
control-aim = Viser
control-aimRight = Viser, joueur droit
control-swingLeft = Vue vers la gauche
control-swingRight = Vue vers la droite
control-inside = Voir dedans
control-above = Vue de dessus
control-home = Vue de base
control-zoomIn = Zoom +
control-zoomOut = Zoom -
control-lighting = Éclairage
control-hollow = Briques creuses
control-pause = Pause
control-restart = Rejouer
control-quit = Quitter
control-mute = Muet
control-fullScreen = Plein écran
control-undo = Annuler
control-redo = Refaire
control-hint = Indice

help-move = Bouger
help-tip = Basculer
help-spin = Pivoter
help-roll = Rouler
help-swing = Tourner vue
help-views = Dessus / base
help-hollow = Creuses
help-menu = Menu
help-held = { $does } (tenir)

touch-view = Vue
touch-above = Haut
touch-home = Base
gesture-drag = Glisse
gesture-dragLeft = Glisse à g.
gesture-dragRight = Glisse à dr.
gesture-dragUp = Glisse haut
gesture-dragDown = Glisse bas
gesture-flickUp = Lance haut
gesture-flickDown = Lance bas
gesture-tapLeft = Tape à g.
gesture-tapRight = Tape à dr.
gesture-button = Bouton
gesture-two = Deux doigts
gesture-pinch = Pince
help-turn-and-drop = Tourner, lâcher
help-look = Tourner vue
help-zoom = Zoom
gestures = Glisse : bouger. Tape : tourner. Lance en bas : lâcher.
    .solid = Glisse : bouger. Tape : pivoter. Deux doigts : la vue.

key-ArrowLeft = ←
    .name = Flèche gauche
key-ArrowRight = →
    .name = Flèche droite
key-ArrowUp = ↑
    .name = Flèche haut
key-ArrowDown = ↓
    .name = Flèche bas
key-Escape = Échap
key-Enter = Entrée
key-Space = Espace
key-Tab = Tab
key-Backspace = Ret. arr.
key-Delete = Suppr
key-Insert = Inser
key-Home = Début
key-End = Fin
key-PageUp = PgPréc
key-PageDown = PgSuiv
key-ShiftLeft = Maj G
key-ShiftRight = Maj D
key-ControlLeft = Ctrl G
key-ControlRight = Ctrl D
key-numpad = Num { $key }

button-name = Man. { $pad } { $button }
button-rawButton = Bouton { $number }
button-rawAxisPlus = Axe { $number } +
button-rawAxisMinus = Axe { $number } -
button-Left = ←
    .name = Gauche
button-Right = →
    .name = Droite
button-Up = ↑
    .name = Haut
button-Down = ↓
    .name = Bas
button-Start = Start
button-Back = Back
button-Guide = Guide
button-LeftThumb = Clic stick G
button-RightThumb = Clic stick D
button-StickLeft = Stick gauche
button-StickRight = Stick droite
button-StickUp = Stick haut
button-StickDown = Stick bas

## system

stored-cannot-store = Tu peux jouer, mais scores et réglages risquent d’être perdus. { $path } : { $cause }
stored-export-failed = Impossible d’écrire { $path } : { $cause }
stored-settings-damaged = Le fichier de réglages était abîmé ; il est gardé sous { $aside }
stored-settings-newer = { $path } vient d’un Windfall plus récent et reste intact ; les changements seront perdus
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = L’historique des parties était abîmé ; il est gardé sous { $aside }
stored-recording-missing = Partie illisible : son enregistrement a disparu
stored-recording-unreadable = Partie illisible : { $cause }

browser-cannot-store = Tu peux jouer, mais ce navigateur ne gardera ni scores ni réglages.
browser-bad-address = Adresse non comprise : { $cause }
browser-cannot = une page ne le peut pas, mais peut rejoindre un salon par lien
page-loading = Chargement…
page-field = Texte
page-no-script = Le jeu a besoin de JavaScript. Autorise-le ici, puis recharge.
page-certificate = Le jeu exige une connexion sécurisée, et cet ordinateur a créé son propre certificat : ton navigateur va donc t’avertir que la connexion n’est pas privée. Choisis Paramètres avancés ou Afficher les détails, puis continue vers le site.
    .go = Aller au jeu
page-insecure = Le jeu exige une connexion sécurisée. Ouvre-le à une adresse commençant par https.
page-no-gpu = Ce navigateur n’affiche pas Windfall
    .advice = Le jeu a besoin de WebGPU. Ouvre cette adresse dans un Chrome, Edge, Firefox ou Safari à jour, et vérifie que l’accélération graphique y est activée.
page-native = Si Windfall est installé, tu peux l’utiliser à la place :
page-fault = Windfall s’est arrêté
    .advice = Recharge la page pour continuer. Si cela recommence, mets ton navigateur à jour.

scores-page = Classement : { $mode }
    .daily = Défi du jour
    .people = Humains
    .bots = Bots
    .rank = Rang
    .name = Nom
    .score = Score
    .time = Temps
    .rating = Cote
    .replay = Replay
    .watch = Voir
    .empty = Encore personne ici. Parties classées et matchs rapides sont dans le menu En ligne.
    .earlier = Page précédente
    .later = Page suivante
    .play = Jouer à Windfall

## training

training-openers = Openers
training-finesse = Finesse
training-leave = Retour à la liste
training-percent = { $percent } %
training-no-rate = -
training-count = { $successes } sur { $tries }

step-left = 1 à gauche
    .held = Tenir jusqu’au mur gauche
step-right = 1 à droite
    .held = Tenir jusqu’au mur droit
step-cw = Tourner dr.
step-ccw = Tourner g.
step-flip = Demi-tour
step-soft = Descendre tout en bas
step-hard = Lâcher
step-hold = Utiliser la réserve
step-repeated = { $does } × { $count }

opener-tki = TKI 3
    .lesson = Un T-spin double dès le premier sac. Il faut un I tôt, à plat sur le sol.
opener-mko = MKO
    .lesson = J et L font l’encoche. Garde le T jusqu’à ce qu’un S ou un Z la couvre, pour un T-spin double.
opener-dt-cannon = DT Cannon
    .lesson = Deux sacs bâtissent une tour, qui donne un T-spin double puis un triple.
opener-albatross = Albatross
    .lesson = Un T-spin double en l’air si le O vient tôt, et un triple au deuxième sac.
opener-hachispin = Hachispin
    .lesson = Un T-spin single si le O vient tôt, et un triple au deuxième sac.
opener-perfect-clear = Perfect Clear Opener
    .lesson = Bâtis les deux côtés et garde le I. Quatre pièces qui comblent le trou vident alors le puits.
opener-mirrored = { $name }, en miroir
opener-rate = Réussite
opener-count = Réussis
opener-record = Réussis : { $count }.
    .memory = De mémoire : { $count }.
opener-built = Réussi !
opener-missed = Presque
opener-strayed = Ce { $shape } va ailleurs.
opener-no-spin = Pas de { $spin } ici.
opener-stuck = Impossible de finir à partir d’ici.
opener-same-bag = Même sac
opener-new-bag = Autre sac
opener-outlines = Contours
opener-hide-outlines = Cacher les contours
opener-show-outlines = Voir les contours

drill-all = Toutes
    .lesson = Chaque place au sol, avec le moins d’appuis. Un raté montre les touches et revient plus tard.
drill-o = O
    .lesson = Inutile de tourner un O. Maintiens jusqu’au mur, puis reviens d’un appui.
drill-i = I
    .lesson = Selon le sens de rotation, le I se dresse dans l’une ou l’autre colonne du milieu.
drill-sz = S et Z
    .lesson = Tourne du côté où tu vas, et tu gagnes un appui.
drill-tlj = T, L et J
    .lesson = Pour la colonne près d’un mur, va d’abord au mur, puis tourne.
drill-title = Finesse : { $name }
drill-lesson = Lâche la pièce sur son contour avec le moins d’appuis. Tenir jusqu’au mur compte pour un.
drill-streak = Série
drill-best-streak = Série max.
drill-rate = Nets : { $count }
drill-record = Nets : { $count }. Série max. : { $streak }.
drill-elsewhere = Pas là. Comme ceci :
drill-held = Sans réserve. Comme ceci :
drill-wasteful = { $count ->
        [one] Un appui
       *[other] { $count } appuis
    }, quand { $fewest ->
        [0] il n’en faut aucun :
        [one] un seul suffit :
       *[other] { $fewest } suffisent :
    }

## causes

cause-line = ligne { $line } : { $fault }
cause-game = partie { $game } : { $fault }
cause-until = en ms, jusqu’à 24 heures : { $fault }
cause-last-time = le dernier instant : { $fault }
cause-unless = sauf pour "instant" : { $fault }
cause-out-of-order = doit suivre l’ordre du temps, mais { $ms } vient après { $earlier }
cause-must-be = il faut { $wanted }, et non { $given }
cause-number-or-word = un entier de { $min } à { $max } ou { $word }
cause-number = un entier de { $min } à { $max }
cause-switch = true ou false
cause-one-line = une ligne de 1 à { $most } caractères
cause-choice = une valeur parmi { $choices }
cause-text = un texte entre guillemets
cause-short-text = { $most } caractères au plus
cause-address = une adresse web
cause-seats = une liste de { $min } à { $max } places
cause-addresses = une liste de { $most } adresses au plus
cause-sets = une liste de { $most } jeux de règles au plus
cause-list-of = une liste de { $count }
cause-list = une liste
cause-object = un objet
cause-nothing = une valeur absente
cause-the-text = le texte { $text }
cause-rule-set = la forme { $example }, avec un nom de { $most } caractères au plus
cause-wide = une largeur de { $width } cases
cause-layer = { $depth } lignes de { $width } cases reliées par "/"
cause-high = une hauteur de { $height } au plus
cause-letters = { $count } lettres parmi { $letters }
cause-flat-cell = case inconnue { $cell } ; sont admis ".", "#", les fruits { $fruits }, les pièces { $shapes } et "="
cause-solid-cell = case inconnue { $cell } ; sont admis ".", "#" et les lettres de A à Z
cause-allowed = { $fault } ; valeurs admises : { $names }
cause-key-names = { $fault } ; les touches ont des noms comme { $one }, { $another } et { $third }
cause-guess = { $fault } (voulais-tu dire { $guess } ?)
cause-required = est obligatoire
cause-absent = est absent
cause-unknown-field = champ inconnu : { $given }
cause-unknown-mode = mode inconnu : { $given }
cause-unknown-action = action inconnue : { $given }
cause-unknown-shape = pièce inconnue : { $given }
cause-unknown-key = touche inconnue : { $given }
cause-unknown-seat = place inconnue : { $given }
cause-unknown-language = langue inconnue : { $given }
cause-unknown-rule = règle inconnue : { $given }
cause-unknown-option = option inconnue pour { $mode } : { $given }
cause-not-toml = { $text } n’est pas du TOML valide
cause-misplaced = { $name } se place sous [{ $table }]
cause-not-table = doit être une table, écrite [{ $table }]
cause-twice = remplace la valeur de la ligne { $line }
cause-flooded = contient { $most } erreurs ou plus, il peut donc y en avoir d’autres
cause-key-taken = { $key } est déjà la touche de { $control }
cause-not-utf8-letter = contient une lettre qui n’est pas en UTF-8 ; enregistre le fichier en UTF-8
cause-backslash = doit tenir sur une ligne ; mets un chemin avec \ entre 'apostrophes'
cause-on-keys = { $most } places au plus peuvent être "keys"
cause-engine-seat = seul versus a une place pour "engine"
cause-empty = est vide ; un fichier de partie est du JSON comme { $example }
cause-not-utf8 = n’est pas du texte en UTF-8 ; enregistre-le en UTF-8
cause-fence = commence par une balise de code ; supprime les lignes d’accents graves
cause-comment = commence par un commentaire, interdit en JSON ; supprime-le
cause-not-json = n’est pas du JSON valide : { $words }
cause-nested = dépasse la limite de { $most } niveaux d’imbrication
cause-too-large = dépasse la limite de { $most } Mio
cause-too-long = dépasse la limite de { $most } caractères
cause-many-games = dépasse la limite de { $most } parties
cause-many-players = dépasse la limite de { $most } joueurs
cause-many-pieces = dépasse la limite de { $most } pièces
cause-many-entries = dépasse la limite de { $most } éléments
cause-not-one-game = contient { $count } parties, et une seule peut être ouverte
cause-newer = { $format } est plus récent que ce Windfall, qui lit le format { $known } ; mets-le à jour
cause-solo-mode = demande un mode à un joueur
cause-solo-game = demande une partie à un joueur
cause-for-points = demande un mode qui se joue aux points
cause-needs-format = demande "format": { $format }
cause-no-chains = ce mode n’a pas de fruits, donc pas de chaînes
cause-no-spins = seules les règles modernes ont des T-spins
cause-no-goal = ne demande rien ; indique au moins un champ parmi { $names }
cause-no-fruit = ce mode n’a pas de fruits ; retire ce champ
cause-no-hold = ces règles n’ont pas de réserve ; retire ce champ
cause-held-place = le mode place lui-même la pièce gardée ; retire ce champ
cause-needs-at = demande aussi "at", sinon le mode choisit l’orientation
cause-own-attack = la place { $seat } ne peut pas s’attaquer elle-même
cause-names = doit nommer { $seats } joueurs, et non { $count }
cause-race-garbage = une course n’en a pas
cause-fumen-version = sa version est illisible
cause-fumen-damaged = il est tronqué ou abîmé ; recopie-le en entier
cause-not-file = n’est pas un fichier
cause-not-history = ce n’est pas un historique de parties
cause-newer-history = il vient d’une version plus récente (format { $format }) et reste tel quel
cause-held = une autre copie du jeu l’utilise
cause-bad-key = elle est abîmée ; restaure-la, ou supprime-la pour repartir de zéro
cause-full = le disque est plein
cause-denied = accès refusé
cause-read-only = le disque est en lecture seule
cause-missing = fichier ou dossier introuvable
cause-not-folder = ce n’est pas un dossier
cause-folder = c’est un dossier
cause-locked = la base de données est occupée
cause-exists = un fichier porte déjà ce nom
cause-forbidden = opération non permise
cause-read-only-database = la base de données est en lecture seule
cause-closed-database = la base de données ne s’ouvre pas
cause-disk = erreur de lecture ou d’écriture sur le disque
cause-refused = connexion refusée
cause-no-name = ce nom est inconnu
cause-no-way = le réseau est inaccessible
cause-timed-out = le délai est dépassé
cause-no-fetch = la requête a échoué
cause-no-network = cet ordinateur n’est sur aucun réseau
cause-no-lookup = ce nom ne peut pas être recherché pour l’instant
cause-no-route = aucune route ne mène à cette machine
cause-reset = la connexion a été coupée en face
cause-cut-off = la connexion s’est fermée avant la réponse
cause-stopping = le serveur s’arrête
cause-server-failed = le serveur a rencontré une erreur
cause-server-full = le serveur est plein : sa limite de salons est { $most }
cause-many-rooms = trop de salons depuis ton adresse : la limite est { $most }
cause-many-requests = trop de requêtes : la limite est { $most } par minute
cause-many-guesses = trop de codes faux : la limite est { $most } par minute
cause-no-database = la base de données ne répond pas ; réessaie dans un instant
cause-no-cluster = le stockage du cluster ne répond pas ; réessaie dans un instant
cause-stranger = tu n’as pas encore joué ici
cause-bad-code = ce code est faux, déjà utilisé ou périmé
cause-no-game = aucune partie n’a cet identifiant
cause-no-worker = son worker ne se charge pas
cause-protocol = protocole non respecté : { $fault }
cause-untyped = { $line } n’est pas un objet JSON avec un "type"
cause-out-of-turn = { $type } est arrivé hors de son tour
cause-long-line = une ligne dépasse { $most } Mio
cause-impossible = coup impossible : { $shape } ({ $facing }, x { $x }, y { $y }) { $fault }
cause-not-dealt = n’est pas une pièce jouable maintenant
cause-no-fit = ne rentre pas
cause-hangs = reste en l’air
cause-unreached = est hors d’atteinte
cause-with-words = { $fault } : "{ $words }"
cause-not-started-as = impossible de le lancer : { $words }
cause-not-started = impossible de le lancer
cause-killed = arrêté par le signal { $signal }
cause-exited = terminé avec le code { $status }
cause-slow = plus de { $seconds } s pour donner un coup
cause-silent = pas de { $word } en { $seconds } s
cause-no-move = aucun coup à proposer
cause-declines = refus de jouer, pour la raison { $reason }
cause-chatters = messages incessants, sans demande
cause-in-file = { $fault } ({ $path })
at-place = { $place } : { $fault }
