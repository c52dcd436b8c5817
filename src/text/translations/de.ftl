# German. This translation is a model's.
#
# The player is "du".
# piece = Teil; brick = Klotz; stone = Stein; well = Schacht; board = Feld; stack = Stapel; cell = Zelle
# row = Reihe; layer = Ebene; line of fruit = Linie; gap = Lücke; shaft = Spalt; slot = Nische
# clear = abbauen; burst = platzen, sprengen; chain = Kette; its step = Glied; garbage = Müll
# hold = Hold, halten; queue = Folge; outline = Umriss; drop = Drop, fallen lassen; lock = einrasten
# turn = drehen; in 3D, tip = kippen, spin = drehen, roll = rollen
# Journey = Reise; stage = Etappe; round = Runde; run = Lauf; ranked = gewertet; best = Rekord
# room = Raum; seat = Platz; leaderboard = Rangliste; rank = Rang; rating = Wertung; review = Analyse
# Modes: Obst, Ernte, Klassik, Kiste, Glas, Obsthain, Marathon, Sprint, Ultra, Graben, Master, Survival, Zen, Versus
# Kept: T-Spin, Spin, Combo, Back-to-Back, Perfect Clear, Clear, Single, Double, Triple, Quad, Soft Drop, Hard Drop,
# Wall Kick, Bag, DAS, ARR, PPS, APM, Finesse, Opener, Fumen, Replay, Level, Lobby, Bot, and the openers' names

## editor

editor-title = Editor: { $mode }
editor-open = Im Editor öffnen
editor-from-here = Ab hier ändern
editor-return = Zurück zum Editor
editor-keep-solution = Lösung behalten
editor-no-room = Das erste Teil hat keinen Platz
editor-not-kept = Die Stellung im Editor geht beim Beenden verloren: { $cause }

does-move = Gehen
does-paint = Malen
does-erase = Löschen
does-tools = Tools
does-board = Feld
does-take-out = Entfernen
does-edit = Ändern

tool-undo = Zurück
tool-redo = Vor
tool-mirror = Spiegeln
tool-clear = Leeren
tool-copy = Kopie
tool-paste = Einfügen
tool-rules = Regeln
tool-puzzle = Rätsel
tool-try = Testen

editor-layer = Ebene { $low } von { $all }
editor-rows = Reihen { $low }–{ $high }
editor-page = Seite { $page }/{ $all }
editor-hold = Hold
editor-add = Neu
editor-queue = { $count ->
        [0] Folge
       *[other] Folge von { $count }
    }
    .empty = Teile festlegen
editor-pieces = Folge
    .hold = Folge und Hold
editor-more-shapes = Mehr
editor-pieces-note = Die Form kommt ins helle Fach. Nach diesen Teilen gibt der Modus eigene aus.
editor-pieces-fruit = Die Form kommt ins helle Fach. Wähle eine ihrer Früchte, um sie zu ändern.

editor-about-well = Klicke oder ziehe zum Malen. Dieselbe Farbe noch einmal löscht die Zelle. Die Tasten 0 bis 8 wählen den Pinsel.
editor-about-well-solid = Eine Ebene von oben, die darunter scheint durch. Bild auf, Bild ab und das Mausrad wechseln die Ebene.
editor-about-brush = Der Pinsel zum Malen. Geht auch mit den Tasten 0 bis 8.
editor-about-pieces = Die ersten Teile. Danach gibt der Modus eigene aus.
editor-about-height = Geht auch mit Bild auf, Bild ab und Mausrad.
editor-about-page = Die anderen Seiten des Fumens. Auch Komma und Punkt blättern.
editor-about-undo = Nimmt die letzte Änderung zurück, wie Strg+Z.
editor-about-redo = Wiederholt die Änderung, wie Strg+Y.
editor-about-mirror = Tauscht links und rechts, im Feld und in den Teilen. Geht auch mit F.
editor-about-clear = Leert das Feld und behält die Teile.
editor-about-copy = Kopiert die Stellung als Fumen, oder als Spieldatei, wenn kein Fumen sie fasst. Geht auch mit Strg+C.
editor-about-paste = Holt ein Fumen oder eine Spieldatei aus der Zwischenablage, wie Strg+V.
editor-about-rules = Der Modus, 2D oder 3D, und seine Optionen.
editor-about-puzzle = Gib ihr Ziel und Titel und speichere sie bei deinen Rätseln.
editor-about-try = Spielt sie sofort, wie T. Das Pausenmenü führt zurück.

editor-rules = Regeln
    .note = Zellen und Teile, die nicht zu diesen Regeln passen, fallen weg. „Zurück“ holt sie wieder.
editor-mode = Modus
editor-gravity = Schwerkraft
    .note = Ohne Schwerkraft wartet das Teil auf dich.

editor-puzzle = Rätsel
editor-untitled = Mein Rätsel
editor-needs-goal = Erst braucht es ein Ziel: etwas zum Abbauen oder ein leeres Feld.
goal-not-asked = Nein
goal-row-rows = Reihen abbauen
goal-row-layers = Ebenen abbauen
goal-row-chain = Länge der Kette
goal-row-t-spin = Reihen per T-Spin
goal-row-empty = Feld leeren
goal-row-pieces = Erlaubte Teile
editor-title-field = Titel
    .advice = So heißt es in der Rätselliste.
    .does = OK
editor-lesson-field = Lektion
    .advice = Steht neben dem Feld. Bleibt sie leer, steht dort das Ziel.
    .does = OK
editor-solve = Testen
    .note = Löse es einmal, dann können deine Züge als Lösung für andere gespeichert werden.
editor-save = Sichern
    .note = Legt es unter Rätsel bei deinen eigenen ab.
editor-save-new = Als neues sichern
    .note = Legt ein neues Rätsel an und lässt das alte, wie es ist.
editor-copy-file = Datei kopieren
    .note = Legt die Spieldatei samt Ziel in die Zwischenablage, damit andere sie einfügen können.
editor-saved = { $title } bei deinen Rätseln gesichert
editor-not-saved = Rätsel nicht gesichert: { $cause }

asks = Mit { $pieces ->
        [one] einem Teil
       *[other] { $pieces } Teilen
    }: { $tasks }.
asks-both = { $first } und { $second }
asks-rows = { $count ->
        [one] eine Reihe
       *[other] { $count } Reihen
    } abbauen
asks-layers = { $count ->
        [one] eine Ebene
       *[other] { $count } Ebenen
    } abbauen
asks-chain = eine { $count }er-Kette auslösen
asks-t-spin = { $count ->
        [one] eine Reihe
       *[other] { $count } Reihen
    } per T-Spin abbauen
asks-empty = das Feld leeren

copied-fumen = Als Fumen kopiert
copied-file = Als Spieldatei kopiert
paste-fumen = { $pages ->
        [one] Fumen geöffnet
       *[other] Fumen mit { $pages } Seiten geöffnet
    }
paste-file = Spieldatei geöffnet
paste-nothing = Weder Fumen noch Spieldatei in der Zwischenablage
paste-bad-fumen = Fumen abgelehnt: { $cause }
paste-bad-file = Spieldatei nicht lesbar: { $cause }
bad-file = { $name }: { $cause }

own-puzzles = Eigene
own-new = Neue Stellung
    .note = Öffnet den Editor mit leerem Feld, für eine Stellung zum Üben oder ein eigenes Rätsel.
own-carry-on = Weiter bearbeiten
    .note = Öffnet den Editor wie zuletzt.
own-paste = Fumen einfügen
    .note = Öffnet das Fumen oder die Spieldatei aus der Zwischenablage.
own-card = Dein Rätsel
own-edit = Ändern
own-delete = Löschen
    .question = Löschen?
    .no = Behalten
own-no-goal = Eine Stellung ohne Ziel.
own-unreadable = Unlesbar
own-not-listed = Deine Rätsel sind nicht abrufbar: { $cause }
own-not-deleted = Rätsel nicht gelöscht: { $cause }

## journey

menu-journey = Reise
does-stage = Etappe
does-garden = Garten
garden-lane = Apfelallee
    .short = Allee
garden-vineyard = Der Weinberg
    .short = Weinberg
garden-walls = Der Mauergarten
    .short = Mauern
garden-glasshouse = Das Glashaus
    .short = Glas
garden-terraces = Mondterrassen
    .short = Terrassen
stage-numbered = { $number }. { $name }
stage-shut = Schaffe eine der beiden Etappen davor, um diese zu öffnen.
stage-rules = Etappe { $number }, Regeln wie in { $mode }
stage-start = Start
stage-next = Weiter
stage-again = Noch einmal
stage-skip = Etappe überspringen
stage-guide = Erste Züge zeigen
stage-hint = Tipp zeigen
stage-to-map = Karte
stage-won-1 = Fertig!
stage-won-2 = Sehr gut!
stage-won-3 = Perfekt!
stage-new-best = { $took }: neuer Rekord!
stage-next-star = Nächster Stern: { $mark }
stage-lost-pieces = Kein Teil mehr
stage-lost-full = Schacht voll
stage-left = { $label }: { $value }.
stage-quote = { $name }: „{ $words }“
figure-stars = Sterne
figure-pieces-left = Teile übrig
figure-stack = Stapelhöhe
figure-stack-touch = Höhe
figure-stones-in-touch = Steine in
figure-stones-in = Steine nach
    .value = { $count ->
        [one] { $count } Teil
       *[other] { $count } Teilen
    }

goal-pick = Pflücke { $shown } { $fruit }
    .left = Zu pflücken
goal-lines = Baue { $shown } { $lines } ab
    .left = Noch übrig
goal-score = Hole { $shown } Punkte
    .left = Punkte offen
goal-tSpins = { $count ->
        [one] Mach einen T-Spin
       *[other] Mach { $shown } T-Spins
    }
    .left = T-Spins offen
goal-survive = Überstehe { $shown } Teile
    .left = Teile offen
goal-chain = Zünde eine { $shown }er-Kette
    .left = Längste Kette
goal-burst = Sprenge { $shown } Früchte zugleich
    .left = Bester Zug
goal-atOnce = Baue { $shown } { $lines } zugleich ab
    .left = Bester Zug
goal-combo = Mach eine { $shown }er-Combo
    .left = Beste Combo
goal-free = Grab das Obst aus
    .left = Noch begraben
goal-stones = Entferne alle Steine
    .left = Steine übrig
goal-empty = Leere den Schacht
    .left = Noch im Schacht
goal-win = Besiege { $name }
    .left = Platz drüben
goal-fruit = Früchte
    .g = Trauben
    .a = Äpfel
    .b = Bananen
    .p = Birnen
    .o = Orangen
goal-rows = { $count ->
        [one] Reihe
       *[other] Reihen
    }
goal-layers = { $count ->
        [one] Ebene
       *[other] Ebenen
    }

mark-finish = fürs Schaffen
measure-pieces = { $count ->
        [one] Mit einem Teil
       *[other] Mit { $count } Teilen
    }
    .mark = { $count ->
        [one] mit einem Teil
       *[other] mit max. { $count } Teilen
    }
    .spare = { $count ->
        [0] Sterne
        [one] Mit diesem Zug
       *[other] Falls in { $count } Zügen
    }
measure-seconds = In { $time }
    .mark = in max. { $time }
    .spare = Falls in { $time }
measure-height = Dein Stapel war bis zu { $count } hoch
    .mark = Stapel max. { $count } hoch
    .spare = Falls nie über { $count }
    .spare-touch = Bis { $count }

coach-left = Nach links
coach-right = Nach rechts
coach-away = Nach hinten
coach-toward = Nach vorn
coach-soft = Absenken
coach-hard = Abwerfen
coach-hold = Halten
coach-astray = Das lief anders. Spiel weiter oder fang neu an.
coach-again = Neu anfangen
coach-no-room = Kein Platz zum Drehen. Rück erst etwas zur Seite.

stage-first-pick = Erste Ernte
    .lesson = Bring drei gleiche Früchte in eine Linie, und sie platzen. So wird gepflückt.
    .hint = Lass jedes Teil in seinen weißen Umriss fallen, damit gleiche Früchte zusammenkommen.
    .piece1 = Zwei Äpfel, und unten der dritte!
    .piece2 = Jetzt Birnen zu den Birnen.
    .piece3 = Das hier passt an beiden Enden.
stage-a-good-turn = Der Dreh
    .lesson = Auch drei übereinander platzen. Dreh das Teil, bis das richtige Ende unten ist.
    .hint = Stell jedes Teil hochkant: den Apfel in den Apfelspalt, die Birne in den Birnenspalt.
    .piece1 = Der Apfel muss nach unten.
    .piece2 = Die Birne ist am anderen Ende.
stage-up-the-stairs = Treppauf
    .lesson = Auch schräge Linien zählen.
    .hint = Jeder Treppe fehlt die unterste Frucht: links eine Traube, rechts eine Orange.
    .piece1 = Ergänze die schräge Traubenlinie.
    .piece2 = Jetzt du: Ergänze die Orangen.
stage-dominoes = Domino
    .lesson = Obst fällt so weit, wie darunter etwas geplatzt ist, und kann dann selbst platzen: eine Kette.
    .hint = Fang ganz links mit den Äpfeln an. Dann fällt die Birne neben die anderen Birnen.
    .piece1 = Sprenge die Äpfel und schau, was fällt.
stage-pear-picking = Birnenernte
    .lesson = Hier fallen die Teile von selbst und erscheinen irgendwo, beliebig gedreht. Nur Birnen zählen.
    .hint = Leg Birnen zu Birnen, auch wenn es nur zwei sind. Sprenge anderes Obst, damit der Stapel flach bleibt.
stage-stone-by-stone = Stein um Stein
    .lesson = Steine passen zu nichts. Doch eine von Wand zu Wand volle Reihe verschwindet, egal was darin ist.
    .hint = Füll die obere Reihe mit dem langen Teil. Steck dann das nächste in die letzte Lücke.
    .piece1 = Füll die Reihe von Wand zu Wand.
    .piece2 = Jetzt du: Stopf die letzte Lücke.
stage-buried-treasure = Schatzsuche
    .lesson = Unter diesen Steinen steckt Obst fest. Füll die Steinreihen von Wand zu Wand, um es zu befreien.
    .hint = Bau in der Mitte, nicht auf den Steinen. Lass nichts platzen: Das öffnet die Reihen, die du füllst.
stage-fruit-salad = Obstsalat
    .lesson = Der Koch will Bananen und Orangen, und das eine ersetzt nicht das andere.
    .hint = Leg Bananen auf die eine Seite und Orangen auf die andere, dann hat jede neue Gesellschaft.
stage-bumper-crop = Rekordernte
    .lesson = Ein Teil kann mehrere Obstlinien zugleich vollenden. Volle Reihen zählen nicht. Hier fällt nichts.
    .hint = Dreh das erste Teil nicht. Lass es links in die Mulde fallen, wo es zwei Linien vollendet.
stage-molehills = Maulwürfe
    .lesson = Nach jedem vierten Teil steigt eine Steinreihe auf. Bleib unter dem Rand.
    .hint = Sprenge möglichst mit jedem Teil etwas, und halte die Lücke in der obersten Steinreihe offen.
stage-the-long-fuse = Die lange Lunte
    .lesson = Dieser Haufen ist fast eine Kette. Flicke sie mit einem Teil und zünde sie mit dem nächsten.
    .hint = Such Paare mit einer dritten gleichen Frucht knapp darüber: Das sind die Glieder. Sprenge mit dem ersten Teil nichts.
stage-pip = Pip
    .lesson = Volle Reihen und Ketten schieben dem Gegner Steine in den Schacht. Pip träumt und räumt nie auf.
    .hint = Volle Reihen schicken Steine, ebenso jedes Kettenglied nach dem ersten. Bleib flach und lass Pip die Fehler machen.
    .greets = Oh! Geht’s schon los? Da war gerade eine Wolke.
    .loses = Das war lustig! Wo kommen all die Steine her?
    .wins = Gewonnen? Das sag ich der Wolke.
stage-windfalls = Fallobst
    .lesson = In Ernte zerfällt ein Teil beim Landen, und loses Obst fällt, so weit es kann.
    .hint = Leg das Teil flach auf den Turm, den Apfel über die Kante. Er fällt zu den anderen.
    .piece1 = Lass den Apfel über die Kante ragen.
stage-up-your-sleeve = Ass im Ärmel
    .lesson = Du kannst ein Teil im Hold ablegen und es später zurücktauschen.
    .hint = Halte das erste Teil. Die Äpfel danach verbinden beide Paare.
    .piece1 = Nützt jetzt nichts. Nimm das nächste.
stage-nutcracker = Nussknacker
    .lesson = Volle Reihen bleiben hier liegen. Dafür knackt platzendes Obst die Steine daneben.
    .hint = Stell jedes Teil hochkant in einen Spalt, die passende Frucht nach unten.
    .piece1 = Sprenge die Äpfel zwischen den Steinen.
    .piece2 = Jetzt du: die Birnen.
stage-bunches = Weinlese
    .lesson = Der Umriss zeigt, welches Obst platzen würde. Nur Trauben zählen.
    .hint = Lass die Trauben oben, wo die nächsten sie erreichen. Leg ein Teil ohne Traube in den Hold.
stage-set-the-trap = Die Falle
    .lesson = Ketten baut man. Leg erst Obst dazu, ohne dass es platzt, und zünde dann alles.
    .hint = Such Obst, das eine Linie ergäbe, wenn das darunter weg wäre. Sprenge mit dem ersten Teil nichts.
    .piece1 = Erst noch ein Glied.
    .piece2 = Und jetzt zünden.
stage-cold-store = Kühlhaus
    .lesson = Das Obst vom Vorjahr liegt unter einem Steinboden. Brich ihn auf.
    .hint = Eine Dreierlinie auf den Steinen knackt drei davon. Arbeite dich von einer Seite zur anderen.
stage-market-day = Markttag
    .lesson = Ein Dreier allein bringt 30. Das vierte Glied einer Kette bringt das Sechzehnfache.
    .hint = Sprenge nicht sofort. Staple ein paar Teile lang Paare auf Paare und zünde dann weit unten.
stage-gleaning = Nachlese
    .lesson = Lass nichts übrig. Zwei Teile genügen.
    .hint = Zähl jede Sorte, im Schacht und in der Vorschau. Alle müssen in Linien ab drei verschwinden.
stage-hailstorm = Hagel
    .lesson = Nach jedem fünften Teil regnet es Steine.
    .hint = Sprenge unten und neben den Steinen. Was du baust, ist bald verschüttet: Halte die Ketten kurz.
stage-avalanche = Lawine
    .lesson = Der ganze Hang ist bereit. Ein Teil löst ihn aus.
    .hint = Schieb das Teil am Hang entlang und achte auf den Umriss. Er nummeriert jedes Kettenglied.
stage-from-seed = Aussaat
    .lesson = Ein leerer Schacht, und niemand baut die Kette für dich.
    .hint = Staple zwei gleiche Früchte, darauf eine andere, dann die dritte. Platzt die mittlere, kommen sie zusammen.
stage-vera = Vera Rebe
    .lesson = Ketten lassen Steine auf den Gegner regnen und wehren die ab, die dir drohen. Vera spart auf eine Riesenkette.
    .hint = Schlag früh zu: Eine Zweier- oder Dreierkette begräbt, was sie baut.
    .greets = Pst, Liebes. Hier reift etwas Besonderes.
    .loses = Verschüttet! Dabei war sie fast reif.
    .wins = Das Glück kommt in Trauben, Liebes.
stage-mind-the-gap = Lückenfüller
    .lesson = Hier gibt es kein Obst, und Farben sind egal. Nur volle Reihen zählen.
    .hint = Jedes Teil passt genau in die oberste Lücke. Das letzte mit der Spitze voran.
    .piece1 = Füll die obere Reihe.
    .piece2 = Das Quadrat füllt die nächsten zwei.
    .piece3 = Jetzt du. Wo passt das hin?
stage-four-at-once = Vier zugleich
    .lesson = Zusammen bringen Reihen viel mehr. Lass eine Spalte für das lange Teil frei.
    .hint = Das Quadrat vollendet die Mauer. Stell dann das lange Teil hochkant an den rechten Rand.
    .piece1 = Bau die Mauer fertig, bis auf eine Spalte.
    .piece2 = Jetzt das lange, hochkant.
stage-spadework = Umgraben
    .lesson = Halte den Stapel oben flach und lass darunter keine Löcher.
    .hint = Schau vor dem Drop auf den Umriss: Ist darunter eine Lücke, dreh das Teil oder such eine andere Stelle.
stage-jigsaw = Puzzle
    .lesson = Diese vier Teile füllen den Rahmen genau.
    .hint = Das lange Teil liegt flach am Boden, und das Quadrat sitzt mitten darauf.
stage-garden-path = Gartenweg
    .lesson = Fünf Zellen breit: Reihen kommen schnell, Ärger auch.
    .hint = Schau aufs nächste Teil, bevor du dieses setzt, und lass ihm einen Platz.
stage-the-old-wall = Die alte Mauer
    .lesson = Trag die Mauer von oben ab, Lage für Lage.
    .hint = Verdecke nie die nächste Lücke. Leg unpassende Teile möglichst weit davon weg.
stage-crooked-mile = Krumme Wege
    .lesson = Lauter krumme Teile, und kein langes in Sicht.
    .hint = Stell die Zickzacks hochkant, Gleiches auf Gleiches. Mit dem T glättest du die Stufen.
stage-pinwheel = Windrad
    .lesson = Vier gleiche Formen, ein Quadrat. Aber wie?
    .hint = Jedes T kehrt einer anderen Seite den Rücken zu. Leg das erste auf den Boden, Spitze nach oben.
stage-downhill = Bergab
    .lesson = Die Teile fallen viermal so schnell. Entscheide früh.
    .hint = Wähl den Platz, solange das Teil noch in der Vorschau ist. Erst schieben, dann im Fallen drehen.
stage-the-long-wait = Langes Warten
    .lesson = Bau die Mauer diesmal selbst und hol vier Reihen auf einmal.
    .hint = Lass die rechte Spalte frei und füll die anderen sieben ohne Loch, bis ein langes Teil kommt.
stage-high-tide = Flut
    .lesson = Nach jedem sechsten Teil steigt der Boden. Grab mit.
    .hint = Nur eigene Reihen abzubauen reicht nicht. Komm zu den Steinen runter und halte ihre Lücken frei.
stage-old-bartlett = Opa Williams
    .lesson = Jede Reihe, die du abbaust, steigt in seinem Schacht auf. Er ist sehr langsam, aber fehlerlos.
    .hint = Er patzt nicht, also häng ihn ab: Bau Reihen schneller ab, als er sie ausgräbt.
    .greets = Seit sechzig Jahren mauere ich hier. Nur keine Eile.
    .loses = Sieh an. Eile hat also doch ihr Gutes.
    .wins = Eile mit Weile, mein Kind. Eile mit Weile.
stage-save-it = Für später
    .lesson = Mit modernen Regeln kannst du ein Teil im Hold ablegen und später zurücktauschen.
    .hint = Halte das erste Teil und nimm das lange. Hol dir dann das erste aus dem Hold zurück.
    .piece1 = Das hier passt noch nicht.
    .piece2 = Jetzt brauchst du das erste wieder.
stage-under-the-eaves = Unterm Dach
    .lesson = Hier kann ein Teil nach dem Landen noch rutschen.
    .hint = Senk das erste Quadrat bis zum Boden, ohne es abzuwerfen, und schieb es links unters Dach.
    .piece1 = Absenken, dann unters Dach schieben.
    .piece2 = Die anderen zwei fallen gerade.
stage-the-twist = Der Kniff
    .lesson = Ein T kann sich in eine Nische drehen, in die es nie fallen könnte: ein T-Spin.
    .hint = Stell das T auf, senk es ganz ab und dreh es noch einmal, sodass es nach unten zeigt.
    .piece1 = Hochkant, ganz runter und noch mal drehen.
stage-quick-march = Eilmarsch
    .lesson = Gegen die Uhr. Wirf jedes Teil ab, sobald es richtig steht.
    .hint = Halte eine Richtung, um zur Wand zu flitzen, und ende immer mit einem Drop.
stage-potting-up = Umtopfen
    .lesson = Grab dich durch die Steine. Leg störende Teile in den Hold.
    .hint = Such die nächste Lücke und staple auf der anderen Seite. Hochkant kommt ein Teil am besten hinein.
stage-keep-it-going = Dranbleiben
    .lesson = Bau mit jedem Teil eine Reihe ab, ohne Pause. Das ist eine Combo.
    .hint = Jedes Teil muss eine Reihe füllen. Geht das nicht, hilft vielleicht das im Hold.
stage-best-in-show = Erster Preis
    .lesson = Punkte gibt es für viele Reihen zugleich, und die Hälfte mehr für zwei Vierer in Folge.
    .hint = Einzelne Reihen reichen nie. Halte eine Spalte frei und ein langes Teil im Hold.
stage-spotless = Blitzblank
    .lesson = Drei der nächsten vier Teile füllen diese Ecke genau.
    .hint = Ein Teil ist zu viel: Lass es im Hold. Reihen, die unterwegs verschwinden, machen Platz für den Rest.
stage-cloudburst = Wolkenbruch
    .lesson = Die Teile landen fast sofort, aber du hast eine halbe Sekunde zum Schieben.
    .hint = Halte den Stapel in der Mitte am höchsten, damit Teile zu beiden Seiten rutschen können.
stage-twice-twisted = Doppelter Kniff
    .lesson = Ein T-Spin braucht ein Dach über einer Ecke der Nische. Bau zwei.
    .hint = Halte das T. Setz ein Quadrat so, dass es eine Zelle über die Nische ragt, und dreh das T darunter.
stage-undertow = Sog
    .lesson = Nach jedem vierten Teil steigt der Boden, und die Teile sind schnell.
    .hint = Nimm jede Reihe mit, auch einzeln, und bau nie über die oberste Lücke.
stage-zest = Zeste
    .lesson = Ab zwei Reihen zugleich schickst du Steine und wehrst ankommende ab. Zeste ist schnell und schludrig.
    .hint = Einzelne Reihen schicken nichts. Warte, bis Zeste Chaos hat, und schick dann vier auf einmal.
    .greets = Bereit? Ich schon seit gestern. Los, los, los!
    .loses = Zu schnell? Ich? So was gibt’s nicht. Noch mal!
    .wins = Geblinzelt, schon vorbei!
stage-depth = In die Tiefe
    .lesson = Der Schacht hat jetzt eine Fläche. Füll sie, und die Ebene verschwindet.
    .hint = Die Karte „Von oben“ zeigt die Lücken. Lenk jeden Klotz über die goldene Stelle und wirf ihn dann ab.
    .piece1 = Lenk den Klotz über die goldene Lücke.
    .piece2 = Noch eine Lücke.
stage-weathervane = Wetterhahn
    .lesson = Beim Drehen bleibt ein Klotz waagerecht.
    .hint = Beide Lücken laufen nach hinten. Dreh jeden Klotz einmal.
    .piece1 = Diese Lücke läuft andersherum.
    .piece2 = Jetzt du: drehen, lenken, abwerfen.
stage-fence-post = Zaunpfahl
    .lesson = Kippe oder rolle einen Klotz, um ihn hinzulegen oder aufzustellen.
    .hint = Kipp das Quadrat flach in die obere Ebene. Roll dann den langen Klotz hochkant über den Spalt.
    .piece1 = Leg das Quadrat flach.
    .piece2 = Stell diesen hochkant.
stage-six-bricks = Sechs Klötze
    .lesson = Die ersten sechs Klötze pflastern den Boden genau, wenn alle flach liegen.
    .hint = Leg die großen Klötze in die Ecken, sodass sich der Rest mit Zweiern pflastern lässt.
stage-flowerpot = Blumentopf
    .lesson = Ein winziger Schacht, und die Klötze fallen von selbst.
    .hint = Füll zuerst die unterste Ebene. Ein Klotz darf herausragen, solange darunter keine Lücke bleibt.
stage-apple-loft = Apfellager
    .lesson = Wieder Obst in Dreierlinien: quer, hoch oder von hinten nach vorn. Schräg zählt nicht.
    .hint = Eine Säule sieht man am leichtesten. Wirf Äpfel auf Äpfel.
stage-root-cellar = Erdkeller
    .lesson = Drei Steinböden, jeder mit eigenen Lücken.
    .hint = Füll die Lücken im obersten Boden und leg übrige Klötze an die Rückwand, weg von den Lücken darunter.
stage-double-decker = Doppeldecker
    .lesson = Bau zwei Ebenen mit einem Klotz ab.
    .hint = Lass einen zwei Ebenen tiefen Spalt offen und füll den Rest. Stell dann einen Klotz hinein.
stage-cider-press = Mostpresse
    .lesson = Ein Klotz am rechten Platz zündet den ganzen Haufen.
    .hint = Schwenk die Ansicht, um alle Seiten zu sehen. Platzt eine Linie weit unten, fällt am meisten Obst.
stage-knot-garden = Knotengarten
    .lesson = Manche dieser Klötze sind verdreht und liegen nie flach, wie du sie auch wendest.
    .hint = Leg drei Würfel eines verdrehten Klotzes auf den Boden und lass den vierten an einer Wand aufragen.
stage-groundswell = Dünung
    .lesson = Nach jedem fünften Klotz steigt ein Steinboden auf.
    .hint = Jeder neue Boden hat eine Lücke. Bau deine Ebenen schnell ab, um hinzukommen.
stage-captain-plantain = Käpt’n Banane
    .lesson = Jede Ebene, die du abbaust, steigt in seinem Laderaum auf. Er hält sein Tempo und patzt selten.
    .hint = Zwei Ebenen zugleich schicken zwei. Halte deinen Stapel flach und überleg nicht zu lange.
    .greets = Vierzig Jahre Fracht gestaut. Achte auf die Ecken, Matrose!
    .loses = Versenkt! Die Gärten gehören dir, Matrose. Alle fünf.
    .wins = Klar Schiff gewinnt. Komm wieder an Bord!

## leaderboards

servers = Server wählen
    .note = Jeder Server hat eigene Ranglisten und Wertungen.
servers-other = Anderer Server…
server-address = Serveradresse
    .advice = Gib die Adresse eines Servers ein, etwa example.org:7447. Wer ihn betreibt, kann sie dir sagen.
    .does = Verbinden
    .unreadable = Das ist keine Adresse.
server-asking = Frage den Server…
server-wait = Moment
server-cut = Abgebrochen
    .lost = Der Server hat dieses Spiel nicht mehr. Vielleicht wurde er neu gestartet.
server-retry = Noch mal

quick-match = Schnellspiel
    .note = Spiel Versus gegen jemanden, der etwa so stark ist wie du.
quick-find = Gegner suchen
    .note = Jede Runde ändert deine Wertung. Du hast eine Wertung pro Regelwerk.
quick-waiting = Suche einen etwa gleich starken Gegner…
    .bot = Noch niemand da. Spiel solange ungewertet gegen einen Bot. Die Suche läuft weiter, bis ein Gegner ihn ablöst.
quick-rating = Regeln: { $rules }, Wertung: { $rating }
quick-stop = Suche beenden
quick-bot = Solange gegen Bot { $strength } spielen
quick-meanwhile = Gegnersuche { $time }
quick-meanwhile-touch = { $time }
quick-found = Du spielst gegen { $name }.
quick-rated = Deine Wertung steigt um { $size } auf { $rating }.
    .same = Deine Wertung bleibt { $rating }.
    .down = Deine Wertung sinkt um { $size } auf { $rating }.
quick-rematch = Revanche
    .over = Das Match ist vorbei. Auch die Revanche zählt.
    .wanted = Dein Gegner will Revanche.
    .asked = Dein Gegner muss der Revanche noch zustimmen…
    .gone = Das Match ist vorbei, dein Gegner ist weg.
quick-alone = Noch eins?
quick-another = Neuen Gegner suchen

boards = Ranglisten
    .note = Die Besten jedes Spiels, samt Replays. Mit einem gewerteten Lauf bist du dabei.
board-play = Gewertet spielen
board-name = Dein Name
    .advice = Gib einen Spielernamen ein. Alle sehen ihn in den Ranglisten dieses Servers, samt deinen Replays.
    .does = Los
board-daily = Heutiges Spiel
board-who = Menschen
    .bots = Bots
board-rating = Wertung
board-page = Rang { $first } bis { $last }
board-empty = Noch niemand hier
    .more = Mehr gibt es nicht
board-rank = Rang { $rank }
    .beyond = nicht in den Top { $rank }
board-own = Dein Rekord: { $merit }, { $rank }
    .none = Hier hast du noch keinen Lauf.
board-own-try = Erster Versuch heute: { $merit }, { $rank }
    .none = Nur dein erster gewerteter Versuch am Tag zählt.
board-own-rating = Deine Wertung: { $merit }, { $rank }
    .none = Eine Wertung gibt’s im Schnellspiel.
does-watch = Ansehen
does-copy-link = Link kopieren

replay-link = Replay
    .fetching = Lade das Replay…
    .missing = Kein Replay

run = Wertungslauf
run-waiting = Der Server mischt deine Teile…
run-caption = Ein gewerteter Lauf, ohne Pause.
    .daily = Dein erster gewerteter Versuch zählt. Keine Pause.
run-menu = Menü
    .note = Gewertete Läufe pausieren nicht
    .back = Zurück zum Lauf
    .restart = Neu starten
    .leave = Lauf beenden
run-rank = Rang { $rank }
    .asking = Frage den Server nach deinem Rang…
    .unfinished = Nur ein Lauf bis ins Ziel wird gewertet.
    .nothing = Nur ein Lauf mit Punkten wird gewertet.
    .unknown = Dein Rang lässt sich nicht abfragen.
    .late = Der Server hat den Lauf noch nicht gewertet.
    .stands = Kein neuer Rekord. { $own }
    .spent = Das war nur zum Spaß. { $own }
run-top-ten = Top 10 dieses Servers
run-copy = Link kopieren
run-to-board = Rangliste

public-rooms = Offene Räume
    .note = Räume für zwei bis acht, offen für alle. Dort wird nichts gewertet.
public-open = Offenen Raum anlegen
    .note = Er steht hier für alle in der Liste. Du wählst das Spiel.
public-none = Keine offenen Räume
    .note = Legt jemand einen offenen Raum an, erscheint er hier.
    .unknown = Raumliste nicht abrufbar
public-room = { $mode }, { $taken } von { $seats }
    .playing = { $mode }, läuft
    .open = { $game }. Ein Platz ist frei.
    .full = { $game }. Du schaust zu, bis ein Platz frei ist.

identity = Dein Serverprofil
    .note = Nutze dein Profil auf einem anderen Gerät oder lass deine Daten löschen.
identity-name = Dein Name hier
    .note = Folgt „Dein Name“ im Online-Menü, ab deinem nächsten gewerteten Spiel.
    .none = Du hast hier noch nie gespielt
    .unknown = Dein Profil hier ist unbekannt
    .how = Es gibt kein Konto. Der Server lernt dich erst im gewerteten Lauf oder Schnellspiel kennen.
identity-show = Code zeigen
    .note = Damit spielst du auf einem anderen Gerät oder im Browser mit diesem Profil.
    .advice = Geh auf dem anderen Gerät zu { $server }, Dein Serverprofil, Code nutzen. Er gilt einmal, { $minutes } Min. lang. Wer ihn nutzt, kann als du spielen.
    .failed = Kein Code
identity-enter = Code nutzen
    .note = Übernimm das Profil eines Geräts, auf dem du schon gespielt hast.
    .advice = Gib den Code aus „Code zeigen“ vom anderen Gerät ein.
    .does = Nutzen
    .unreadable = Ein Code hat acht Buchstaben und Ziffern, etwa CFHJ-KL23.
    .done = Dieses Gerät spielt jetzt als { $name }.
identity-delete = Daten löschen
    .note = Entfernt deinen Namen, Punkte, Wertungen und Läufe von diesem Server.
    .sure = Ganz sicher?
    .advice = Name, Punkte, Wertungen und gewertete Läufe werden dort endgültig gelöscht, für all deine Geräte. Deine lokalen Rekorde bleiben.
    .no = Nein, behalten
    .yes = Ja, löschen
    .done = Deine Daten auf diesem Server sind gelöscht.

## menus

language = de
notation = 1.234,5
    .thousands = .
    .decimal = ,
    .date = { $day }.{ $month }.{ $year }
    .short-date = { $day }.{ $month }.
game-name = Windfall
game-tagline = Fallobst in 2D und 3D

menu-play = Spielen
menu-continue = Weiter mit { $mode }
menu-daily = Tagesspiel
menu-online = Online
menu-puzzles = Rätsel
menu-records = Rekorde
menu-settings = Optionen
menu-quit = Ende
menu-open-file = Spieldatei öffnen
menu-back = Zurück
menu-other-games = Andere Spiele
part-missing = Das ließ sich nicht laden. Versuch es noch mal.

does-choose = Wählen
does-go = OK
does-back = Zurück
does-open = Öffnen
does-change = Ändern
does-options = Optionen
does-play = Los
does-continue = Weiter
does-add = Hinzufügen
does-remove = Entfernen
does-use = OK
does-done = OK
does-paste = Einfügen
does-forget = Löschen
does-bring-forward = Feld nach vorn holen
does-pause = Pause
does-step = Schritt
does-skip = Spulen
does-speed = Tempo
does-take-over = Übernehmen

modes-title = Spiel wählen
modes-play = { $mode } spielen
modes-so-far = Bisher
modes-continue = Spielstand fortsetzen
modes-guide = Anleitung
modes-race = Wettrennen…
modes-players = Spieler…
modes-left-player = Spieler links
modes-right-player = Spieler rechts
modes-practice = Übung
    .off = Aus
    .on = An
    .weightless = Schwerelos
    .notice = Übung: mit Zurücknehmen und Tipps, ohne Rekord.
best = Rekord
best-none = Noch keiner
guide-title = Anleitung: { $mode }

group-flat = 2D
group-solid = 3D
group-modern = Modern
group-rivals = Gegner
custom-open = Eigene Regeln…
custom-title = Eigene Regeln für { $mode }
custom-changed = { $count } geändert
custom-standard = Standardregeln
    .help = Setzt alle Regeln unten zurück. Spiele mit anderen Regeln haben eigene Rekorde.
custom-saved = Dein gesichertes Regelwerk, für alle modernen Modi und Versus.
custom-in-force = Aktiv
custom-save = Regeln sichern…
    .help = Sichert sie unter einem Namen, auch für die anderen Modi.
custom-name = Regeln benennen
    .advice = Ein Regelwerk gleichen Namens wird ersetzt.
    .does = Sichern
    .full = Es gibt schon { $most } Regelwerke. Lösch erst eins.

seats-versus = Wer spielt?
seats-race = Rennen in { $mode }
seats-count = Spieler
seats-seat = Spieler { $number }
seats-advice = Zwei können sich die Tastatur teilen, alle weiteren brauchen ein Gamepad. Das Handling steht je Person in den Optionen.
seats-advice-touch = Eine Person spielt per Touch. Alle anderen brauchen Tastatur oder Gamepad oder spielen online mit.
seat-person = Person
seat-keys-touch = Person
seat-keys = Tastatur
seat-gamepad = Gamepad
seat-bot1 = Bot 1, leicht
seat-bot2 = Bot 2
seat-bot3 = Bot 3
seat-bot4 = Bot 4
seat-bot5 = Bot 5, schwer

seat-engine = Engine
name-engine = Engine
rival-engine = Engine
engine-needs-modern = Eine Engine kann nur moderne Regeln. Ändere die Regeln oder die Spieler.
engine-needs-standard = Eine Engine kennt die eigene Regel „{ $rule }“ nicht. Setz sie zurück oder ändere die Spieler.
engine-stand-in = Keine Engine angegeben, also springt { $bot } ein.

## modes

mode-fruit = Obst
    .blurb = Bring drei gleiche Früchte in eine Linie oder füll eine Reihe.
    .before = Jedes Teil besteht aus Obst. Schieb und dreh es im Fallen.
    .during = Drei gleiche waagerecht, senkrecht oder schräg platzen. Volle Reihen auch.
    .after = Was darüber lag, fällt. Entsteht eine neue Linie, bringt die Kette mehr.
mode-harvest = Ernte
    .blurb = Obst für lange Ketten. Erst stapeln, dann alles auf einmal zünden.
    .before = Teile zerfallen beim Landen. Ringe zeigen, was platzen würde.
    .during = Drei gleiche in einer Linie platzen und knacken Steine daneben.
    .after = Was fällt, kann auch platzen. Jedes Glied bringt viel mehr als das vorige.
mode-classic = Klassik
    .blurb = Sieben Formen. Volle Reihen verschwinden.
    .before = Schieb und dreh jedes Teil im Fallen. Der Umriss zeigt, wo es landet.
    .during = Lückenlose Reihen verschwinden. Mehrere zugleich bringen viel mehr.
    .after = Alle zehn Reihen wird es schneller, bis kein Teil mehr Platz hat.
mode-box = Kiste
    .blurb = Pack eine Kiste in 3D. Volle Ebenen verschwinden.
    .before = Die Pfeile bewegen den Klotz, wie du ihn siehst. Sein Abbild zeigt, wo er landet.
    .during = Eine volle Ebene verschwindet. Die Karte von oben zeigt die Lücken.
    .after = Bau genug Ebenen ab, um zu siegen. Zieh mit der Maus, um dahinter zu sehen.
    .before-touch = Zieh den Klotz, wie du ihn siehst. Sein gläsernes Abbild zeigt, wo er landet.
    .after-touch = Bau genug Ebenen ab, um zu siegen. Zieh mit zwei Fingern, um dahinter zu sehen.
mode-can = Glas
    .blurb = Ein Glas, hundert Ebenen hoch. Volle Ebenen verschwinden.
    .before = Die Klötze fallen hundert Ebenen tief. Lenk nach ihrem Abbild am Landeplatz.
    .during = Hundert Würfel füllen eine Ebene, dann verschwindet sie.
    .after = Die schmale Ansicht am Rand zeigt das ganze Glas. Zoom raus, um alles zu sehen.
mode-orchard = Obsthain
    .blurb = Obst in 3D. Reihe drei quer, längs oder hoch auf, oder füll eine Ebene.
    .before = Jeder Würfel ist eine Frucht. Schieb den Klotz und dreh ihn beliebig.
    .during = Drei gleiche in gerader Linie platzen: quer, längs oder hoch.
    .after = Was darüber lag, fällt und kann Ketten zünden. Auch volle Ebenen verschwinden.
mode-marathon = Marathon
    .blurb = Moderne Regeln mit Hold und Spins. Alle zehn Reihen schneller.
    .before = Die Teile kommen in 7er-Bags. Du siehst fünf voraus und kannst eins halten.
    .during = Vier Reihen zugleich, Spins und lange Combos bringen am meisten.
    .after = Alle zehn Reihen wird es schneller. Gelandete Teile rutschen noch eine halbe Sekunde.
mode-sprint = Sprint
    .blurb = Bau die Reihen möglichst schnell ab.
    .before = Nur die Zeit zählt. Staple flach und halte eine Spalte frei.
    .during = Jede Reihe bringt dich dem Ziel näher, einzeln oder zu viert.
    .after = Drück möglichst wenige Tasten. Ein Teil mit mehr ist ein Finesse-Fehler.
mode-ultra = Ultra
    .blurb = Zwei Minuten Punktejagd.
    .before = Du hast zwei Minuten. Es zählen Punkte, nicht bloß Reihen.
    .during = Quads und Spins in Folge sind Back-to-Back und bringen die Hälfte mehr.
    .after = Ein ganz leeres Feld bringt einen großen Bonus.
mode-dig = Graben
    .blurb = Grab dich möglichst schnell durch die grauen Reihen.
    .before = Am Anfang liegen graue Reihen da, jede mit einer Lücke.
    .during = Stopf die oberste Lücke, um die Reihe abzubauen. Lass die nächste frei.
    .after = Neue steigen nach, bis du alle abgebaut hast.
mode-master = Master
    .blurb = Teile landen, sobald sie erscheinen. Steig mit Punkten von Grad 9 bis GM.
    .before = Jedes Teil landet sofort. Schieb und dreh es am Stapel, bevor es einrastet.
    .during = Halte die Mitte hoch, damit Teile immer an den Rand kommen.
    .after = Alle zehn Reihen bleibt weniger Zeit. Punkte bringen Grade, 200 Reihen lang.
mode-survival = Survival
    .blurb = Graue Reihen steigen immer schneller. Halte lange durch.
    .before = Graue Reihen steigen nach der Uhr, auch während ein Teil fällt.
    .during = Stopf ihre Lücken, um sie abzubauen. Das bringt keine Punkte, aber Platz.
    .after = Jede überstandene Reihe bringt 100, und die nächste kommt früher.
mode-zen = Zen
    .blurb = Kein Verlieren. Es geht jeden Tag weiter.
    .before = Moderne Regeln bei gleichbleibendem Tempo.
    .during = Punkte und Reihen wachsen, solange du spielst.
    .after = Ist der Schacht voll, wird er geleert. Geh, wann du willst, und komm wieder.
mode-versus = Versus
    .blurb = Gegen Freunde oder Bots. Was du abbaust, steigt beim Gegner auf.
    .before = Beide bekommen dieselben Teile, und keiner wartet auf den anderen.
    .during = Jede abgebaute Reihe geht nach drüben.
    .after = Sie steigt dort sofort auf. Wer keinen Platz mehr hat, verliert die Runde.

option-level = Startlevel
option-kicks = Wall Kicks
option-size = Breite und Tiefe
option-height = Höhe
option-bricks = Klötze
option-rules = Regeln
option-rounds = Gewinnrunden
option-left-level = Level Spieler links
option-right-level = Level Spieler rechts
option-rows = Reihenziel
option-dig = Graue Reihen
option-layers = Ebenenziel
option-previews = Vorschau
    .help = Wie viele kommende Teile zu sehen sind.
option-hold = Hold
    .help = Ob du ein Teil für später aufheben kannst.
option-width = Breite
    .help = Wie viele Spalten der Schacht hat.
option-randomizer = Randomizer
    .help = Teile kommen aus gemischten Bags mit jeder Form ein- oder zweimal, oder rein zufällig.
option-rotation = Rotation
    .help = In SRS+ kickt das I nach links und rechts gleich.
option-spins = Spins
    .help = Welche Formen Spins werten. Außer dem T müssen sie danach seitlich und nach oben festsitzen.
option-lock-delay = Lock Delay
    .help = Wie lange ein Teil liegt, bis es einrastet.
option-garbage-delay = Müll-Wartezeit
    .help = Wie lange ein Angriff wartet, bis er aufsteigt.
option-garbage-cap = Müll-Limit
    .help = Wie viele Reihen pro Teil höchstens steigen.
option-garbage-mess = Müll-Streuung
    .help = Die Chance, dass die Lücke von einer Angriffsreihe zur nächsten wandert.
option-sudden-death = Sudden Death nach
    .help = Ab dann schickt jeder Clear eine Reihe mehr, und alle zehn Sekunden noch eine.

option-is = { $option }: { $value }
list-separator = ,{ " " }
value-true = An
value-false = Aus
value-same = Gleich
value-endless = Endlos
value-instant = Sofort
value-classic = Klassik
value-fruit = Obst
value-harvest = Ernte
value-modern = Modern
value-box = Kiste
value-flat = Flach
value-solid = Massiv
value-can = Glas
value-soma = Soma
value-never = Nie
value-bag7 = 7er-Bag
value-bag14 = 14er-Bag
value-random = Zufall
value-srs = SRS
value-srs-plus = SRS+
value-t = Nur T
value-all = Alle Formen
value-none = Keine
unit-seconds = { $value } s
unit-percent = { $value } %
unit-ms = { $value } ms
unit-times = { $value }×

## online

online-host = Spiel hosten
    .note = Öffnet auf diesem Computer einen Raum für dein Netzwerk. Er schließt, wenn du gehst.
    .home = Öffnet auf diesem Server einen Raum für alle mit dem Link.
online-join = Beitreten
    .note = Gib den Link oder Code ein, den du bekommen hast.
    .advice = Gib Link oder Code eines Raums ein, oder den Link eines Replays. Eine bloße Serveradresse öffnet dort einen Raum.
    .does = Los
    .searching = Suche den Raum…
    .unknown = Kein Raum mit diesem Code, weder im Netzwerk noch auf deinen bisherigen Servern. Frag nach dem ganzen Link.
    .unreadable = Das ist weder Link noch Code. Ein Code hat acht Buchstaben und Ziffern, etwa CFHJ-KL23.
online-ranked = Schnellspiel und Ranglisten
    .note = Finde auf einem Server Gegner, spiel um Ränge oder geh in offene Räume.
online-nearby = Zu { $name }
    .empty = Leeren Raum betreten
    .note = Ein Raum in deinem Netzwerk.
online-nobody = Noch keine Räume im Netzwerk
    .note = Öffnet jemand in der Nähe einen Raum, erscheint er hier.
online-server = Auf { $server } hosten
    .note = Öffnet dort einen Raum, der bleibt, wenn du gehst.
online-name = Dein Name
    .note = Ihn sehen die anderen im Raum, und er steht bei deinen Rekorden.
    .advice = Wie heißt du?
    .does = Sichern
online-menu = Menü
    .note = Online-Runden pausieren nicht
    .back = Zurück zur Runde
online-no-pause = Online-Runden pausieren nicht. Es geht weiter, während du weg bist.
online-next-round = Die nächste Runde beginnt gleich.
online-to-lobby = Zurück zur Lobby
line-down = Verbindung verloren. Neue Versuche für { $seconds } s, dein Spiel läuft weiter.

lobby-title = Lobby
lobby-opening = Öffne Raum…
lobby-connecting = Verbinde…
lobby-code = Raumcode
lobby-ready = Bin bereit
lobby-unready = Nicht bereit
lobby-watch = Runde ansehen
lobby-copy = Link kopieren
lobby-copied = Link kopiert. Schick ihn an Freunde.
lobby-say = Etwas sagen…
lobby-game = Spiel wählen…
lobby-bot = Bot dazu…
lobby-remove = Spieler entfernen…
lobby-stand = Zuschauen
lobby-sit = Mitspielen
lobby-leave = Raum verlassen
lobby-state = Warten
    .seats = Warte auf Spieler. Lade Freunde ein oder hol einen Bot.
    .ready = Es geht los, wenn alle bereit sind.
    .playing = Gerade läuft ein Match.
    .closing = Der Server fährt herunter und startet keine Runde mehr.
    .down = Verbindung verloren. Neuer Versuch…
choice-mode = Spiel
member-host = { $name } (Host)
member-free = Platz frei
member-ready = Bereit
member-unready = Noch nicht
member-playing = Spielt
member-watching = Schaut zu
member-queueing = Steht an
member-away = Weg
member-more = und { $count } mehr
bots = Bot dazu
    .note = Er ist immer bereit
removal = Entfernen
    .note = Verlässt sofort den Raum
closing = Gehen?
    .note = Der Raum schließt für alle
    .stay = Bleiben
    .close = Raum schließen
phrases = Sagen
    .note = Alle im Raum sehen es
phrase-said = { $name }: { $phrase }
phrase-hello = Hallo!
phrase-goodLuck = Viel Glück!
phrase-wellPlayed = Gut gespielt!
phrase-nice = Stark!
phrase-oops = Ups!
phrase-thanks = Danke!
phrase-again = Noch mal?
phrase-wait = Moment
phrase-bye = Ciao!

failure-unreachable = Keine Antwort von dieser Adresse: { $cause }
failure-notAServer = Unter dieser Adresse antwortet kein Windfall-Server.
failure-noSuchRoom = Diesen Raum gibt es dort nicht.
failure-refused = Der Server lehnt ab: { $cause }
failure-noIdentity = Der Schlüssel, der dich bei Servern ausweist, ist nicht nutzbar: { $cause }
failure-cannotHost = Auf diesem Computer lässt sich kein Raum öffnen: { $cause }
failure-cannotBrowse = Suche im Netzwerk nicht möglich: { $cause }

refusal-updateClient = Aktualisiere dein Spiel: Es nutzt Online-Version { $client }, der Server { $server }.
refusal-updateServer = Der Server braucht ein Update: Er nutzt Online-Version { $server }, dein Spiel { $client }.
refusal-noSuchRoom = Diesen Raum gibt es nicht. Vielleicht ist er zu oder der Code vertippt.
refusal-roomFull = Der Raum ist voll.
refusal-serverFull = Der Server ist voll. Versuch es später.
refusal-tooManyConnections = Der Server hat zu viele Verbindungen von deiner Adresse.
refusal-tooManyTries = Zu viele falsche Codes von deiner Adresse. Warte eine Minute.
refusal-tooManyMessages = Der Server hat die Verbindung getrennt: Dein Spiel sendete zu viel.
refusal-messageTooLarge = Der Server hat die Verbindung getrennt: Eine Nachricht war zu groß.
refusal-readsTooSlowly = Der Server hat die Verbindung getrennt: Sie war zu langsam.
refusal-serverClosing = Der Raum ist zu.
refusal-badMessage = Dein Spiel und der Server haben sich nicht verstanden.
refusal-removed = Der Host hat dich aus dem Raum entfernt.
refusal-seatLost = Du warst zu lange weg, und dein Platz wurde freigegeben.
refusal-replaced = Dein Platz wurde von woanders übernommen.
refusal-unreachable = Der Raum ist nicht erreichbar. Prüfe Link und Verbindung.
refusal-lineLost = Die Verbindung brach ab und kam nicht rechtzeitig zurück.
refusal-left = Du hast den Raum verlassen.
refusal-clockBehind = Dein Spiel hing der Serveruhr nach, einige Tasten zählten nicht.
refusal-clockAhead = Dein Spiel war der Serveruhr voraus, einige Tasten zählten nicht.
refusal-garbageIgnored = Müll kam zu spät bei dir an, der Server hat dein Feld korrigiert.
refusal-badKeys = Der Server hat Tasten abgelehnt und dein Feld korrigiert.
refusal-hostOnly = Das kann nur der Host.
refusal-matchInPlay = Das geht erst nach dem Match.
refusal-peopleStillPlaying = In dieser Runde spielen noch Menschen.
refusal-badGame = Dieses Spiel hat der Server nicht.
refusal-noFreeSeat = Alle Plätze sind belegt.
refusal-seatsTaken = { $taken } Plätze sind belegt. Entferne erst jemanden.
refusal-noSuchMember = Dieser Spieler ist schon weg.
refusal-tooManyBots = Mehr Bots schafft der Server nicht.
refusal-tooManyPhrases = Warte kurz, bevor du mehr sagst.
refusal-outOfStep = Deine Kopie der Runde weicht ab. Es gilt das Ergebnis des Servers.

## play

panel-next = Next
panel-hold = Hold
panel-keys = Tasten
panel-above = Von oben
panel-above-touch = Oben
panel-gaps = Lücken
panel-turns = Achsen
advice-camera = Ziehen schwenkt, Mausrad zoomt
advice-map = Punkt = verdeckte Lücke
advice-inside = In Ebene { $layer }
touch-inside = Ebene
brick-height = { $layers ->
        [one] Klotz ist { $layers } Ebene darüber
       *[other] Klotz ist { $layers } Ebenen darüber
    }
hint-hold-first = Erst halten
perfect-within-reach = Perfect Clear in { $pieces }
perfect-ask-how = Der Tipp zeigt, wie
perfect-missing = Die Suche nach Perfect Clears ließ sich nicht laden

figure-score = Punkte
    .best = Punkte · Rekord { $best }
    .beaten = Punkte · Rekord!
figure-level = Level
figure-rows = Reihen
figure-layers = Ebenen
figure-chain = Längste Kette
figure-chain-touch = Beste Kette
figure-time = Zeit
    .best = Zeit · Rekord { $best }
figure-time-left = Restzeit
figure-pieces = Teile
figure-pace = Teile/s
figure-pace-touch = PPS
figure-attack-pace = Angriff/min
figure-attack-pace-touch = APM
figure-back-to-back = B2B
figure-combo = Combo
figure-grade = Grad
figure-next-row = Reihe in
figure-presses = Tasten/Teil
figure-faults = Finesse-Fehler
figure-picked = Gepflückt
figure-attack = Angriff
figure-wins = Siege
figure-rounds-won = Rundensiege
figure-round-score = Rundenpunkte
chart-pace = Teile pro Sekunde

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad
clear-5 = Erdrutsch
spin-mini = Mini-{ $shape }-Spin { $multiple }
spin-full = { $shape }-Spin { $multiple }
callout-chain = Kette ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = Boden steigt in { $seconds }
attacks-grow = Sudden Death in { $seconds }
    .by = Jeder Clear schickt +{ $rows }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-Back
callout-emptied = All Clear!
callout-layers = { $layers ->
        [one] Ebene!
       *[other] { $layers } Ebenen!
    }
knock-out = K. o.
callout-level = Level { $level }

name-you = Du
name-left = Links
name-right = Rechts
name-player = Spieler { $number }
name-recording = Aufnahme
name-again = { $name } ({ $number })
name-guest = Gast
name-away = { $name } (weg)
name-bot = Bot { $strength }{ $letter }
    .letters = abcdefgh
seat-out = Raus
seat-finished = Fertig
place = { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[other] { $place }.
    }
aim-aimInTurn = Ziel: alle reihum
aim-aimAttacker = Ziel: dein letzter Angreifer
aim-aimLeader = Ziel: wer führt

countdown-continue = Es geht weiter in
hold-to-quit = Beenden: { $key } halten
hold-to-restart = Neustart: { $key } halten
sound-off = Ton aus
sound-on = Ton an
lighting-flat = Flaches Licht (Flächennormalen)
lighting-smooth = Weiches Licht (gemittelte Eckennormalen)
bot-forfeit = { $name } fällt aus und verliert: { $cause }
only-bots = Nur noch Bots übrig. Schau zu oder beende die Runde per Pause.

paused = Pause
pause-resume = Weiter
pause-restart = Neustart
pause-end-round = Runde beenden
pause-show-hint = Tipp zeigen
pause-hide-hint = Tipp verbergen
pause-find-clears = Perfect Clears zeigen
pause-hide-clears = Perfect Clears aus
saved-so-far = { $mode }, Stand gesichert
not-saved-full = Nicht gesichert: Speicher voll
not-saved-readOnly = Nicht gesichert: schreibgeschützt
not-saved-busy = Noch nicht gesichert: Datei belegt
not-saved-newer = Nicht gesichert: Datei einer neueren Version
not-saved-other = Nicht gesichert: Datei nicht beschreibbar

ending-over = Game over
ending-best = Neuer Rekord!
ending-draw = Remis
ending-round = Rundensieg: { $name }
ending-match = Matchsieg: { $name }
ending-race = Sieg im Rennen: { $name }
ending-time = Zeit ist um
    .cause = Du hast durchgehalten.
ending-goal = Geschafft!
    .rows = Reihen abgebaut: { $count }
    .layers = Ebenen abgebaut: { $count }
loss-blocked = { $name }: kein Platz fürs nächste Teil.
loss-lockedOut = { $name }: Teil über dem Rand eingerastet.
loss-buried = { $name }: vom Müll über den Rand gedrückt.
loss-resigned = { $name }: aufgegeben.

result-next-round = Neue Runde
result-rematch = Revanche
result-again = Noch einmal
result-watch = Replay ansehen
result-add-name = Eintragen
    .selected = Namen eintragen mit { $key }
    .selected-touch = Eintragen
result-change-name = Namen ändern
    .selected = Namen ändern mit { $key }
    .selected-touch = Namen ändern
result-typing = Tippe deinen Namen oder wähle Buchstaben mit den Pfeilen. Enter sichert.
top-ten = Top 10
top-ten-missed = Top 10 (ohne dieses Spiel)
rivals = Bilanz in Runden
    .won = Siege
    .lost = Nied.
    .drawn = Remis
rival-against = Gegen { $rival }
rival-tally = { $wins } gew., { $losses } verl.
rival-person = Mensch
rival-remote = Online-Gegner
rival-recording = Aufnahme
rival-bot1 = Bot 1
rival-bot2 = Bot 2
rival-bot3 = Bot 3
rival-bot4 = Bot 4
rival-bot5 = Bot 5
rival-bot1-paced = Bot 1, festes Tempo
rival-bot2-paced = Bot 2, festes Tempo
rival-bot3-paced = Bot 3, festes Tempo
rival-bot4-paced = Bot 4, festes Tempo
rival-bot5-paced = Bot 5, festes Tempo

replay-over = Hier ist das Spiel aus. Spul zum Übernehmen etwas zurück.

## progress

daily-play = Tagesspiel starten
daily-continue = Tagesspiel fortsetzen
daily-again = Noch einmal, zum Spaß
daily-copy = Ergebnis kopieren
daily-copied = Ergebnis kopiert. Schick es an Freunde.
daily-advice = Drei Minuten und dieselben Teile für alle. Nur dein erster Versuch zählt.
    .played = Für heute hast du gespielt. Ein neues Spiel kommt um 0 Uhr UTC.
daily-caption = Dieser Versuch zählt. Ein Neustart beendet ihn.
    .again = Zum Spaß: Dein erster Versuch gilt.
daily-streak = { $days ->
        [0] Keine Serie
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
    .short = { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
daily-share = Windfall, { $date }: { $mode }
    .score = Punkte: { $score }
    .chain = Längste Kette: { $chain }
    .rows = Reihen: { $lines }
    .layers = Ebenen: { $lines }

medal-1 = Bronze
    .won = Bronzemedaille!
    .best = Neuer Rekord und Bronze!
medal-2 = Silber
    .won = Silbermedaille!
    .best = Neuer Rekord und Silber!
medal-3 = Gold
    .won = Goldmedaille!
    .best = Neuer Rekord und Gold!

profile = Profil
profile-games = Beendete Spiele
profile-time = Spielzeit
    .value = { $hours } h { $minutes } min
profile-lines = Reihen und Ebenen
profile-fruit = Obst gepflückt
profile-chain = Längste Kette
profile-stars = Reise-Sterne
profile-medals = Medaillen
profile-streak = Tagesspiele in Folge
profile-best = Rekord: { $mode }
profile-chart = Spielminuten pro Tag

records-show = Liste
    .rivals = Bilanz in Runden
    .best = Top 10
    .all = Alle Spiele
records-options = Optionen
records-standard = Standard
records-seed = Seed: { $seed }
records-date = Datum
records-name = Name
records-newer = Neuere Spiele
records-older = Ältere Spiele
records-unfinished = (unbeendet)
records-unranked = (ungewertet)
progress = { $games ->
        [one] Verlauf über ein Spiel
       *[other] Verlauf über { $games } Spiele
    }
    .rate = { $games ->
        [one] Punkte pro Minute, ein Spiel
       *[other] Punkte pro Minute, { $games } Spiele
    }
progress-none = Keine Spiele
record-note = { $mode }, { $date }
record-unseen = Nach dem Ansehen ungewertet
record-continue = Fortsetzen
record-watch = Ansehen
record-race = Rennen
record-export = Export
record-exported = Gesichert als { $path }

## puzzles

puzzles-solved = Gelöst
puzzle-end-solved = Gelöst!
puzzle-end-failed = Nicht ganz
puzzle-end-next = Nächstes
puzzle-end-again = Noch mal
puzzle-end-solution = Lösung zeigen

puzzle-three-in-a-row = Drei gewinnt
    .lesson = Drei gleiche platzen. Schieb das Teil nach links und wirf den Apfel neben die anderen zwei.
puzzle-stand-it-up = Aufgestellt
    .lesson = Auch Spalten zählen, und das Obst dreht sich mit. Sprenge die Bananen mit einem Teil.
puzzle-on-the-slant = Schräglage
    .lesson = Linien gehen auch über Eck. Ergänze die Traubendiagonale mit einem Teil.
puzzle-knock-on = Anstoß
    .lesson = Obst darüber fällt nach und kann selbst platzen. Zünde mit einem Teil eine Zweierkette.
puzzle-pull-the-rug = Teppich weg
    .lesson = Volle Reihen gehen samt Steinen. Füll eine, damit sich die Birnen treffen: eine Zweierkette.
puzzle-lay-the-fuse = Lunte legen
    .lesson = Sprenge nicht zu früh. Leg mit einem Teil das fehlende Glied und zünde dann eine Dreierkette.
puzzle-clean-sweep = Kehraus
    .lesson = Von jeder Frucht gibt es genau drei. Setz beide Teile so, dass nichts übrig bleibt.
puzzle-first-twist = Erster Dreh
    .lesson = Dreh die Spitze des T nach rechts, senk es in die Nische und dreh sie nach unten: ein T-Spin Double.
puzzle-raise-the-roof = Richtfest
    .lesson = Ein T-Spin braucht einen Überhang. Deck ein Ende der Nische mit dem O ab, dann T-Spin Double.
puzzle-not-yet = Zu früh
    .lesson = Das T kommt zu früh. Halte es, vollende die Nische mit dem Z, dann T-Spin Double.
puzzle-lift-the-lid = Deckel ab
    .lesson = Auch ein Rest kann der Überhang sein. Bau die obere Reihe mit dem J ab, dann T-Spin Double.
puzzle-down-the-chimney = Durch den Kamin
    .lesson = Blockiertes Drehen kickt das T abwärts. Schieb es, Spitze oben, unter den Haken und dreh: T-Spin Triple.
puzzle-hang-the-hook = Der Haken
    .lesson = Ein Triple braucht einen Haken über der Nische. Bau ihn mit dem S, dann T-Spin Triple.
puzzle-double-then-triple = Double, dann Triple
    .lesson = Hake das L über den Spalt. Dreh ein T für zwei Reihen bis ganz unten, dann T-Spin Triple.
puzzle-quarter-turn = Vierteldrehung
    .lesson = Dreh den Klotz wie eine Kompassnadel und wirf ihn in die Rinne, um die Ebene abzubauen.
puzzle-on-end = Aufrecht
    .lesson = Roll den Klotz hochkant und finde den Spalt, um drei Ebenen zugleich abzubauen.
puzzle-lay-it-flat = Hingelegt
    .lesson = Ein flacher Klotz hat zwei Seiten. Leg ihn auf die, die in die Lücke passt, und bau die Ebene ab.
puzzle-one-leg-down = Auf einem Bein
    .lesson = Achse für Achse: erst ein Bein nach unten, dann die anderen herumdrehen. Bau beide Ebenen ab.
puzzle-front-to-back = Nach hinten
    .lesson = Linien laufen auch nach hinten. Dreh die Traube in die Lücke, um eine Zweierkette zu zünden.
puzzle-left-hand-right-hand = Linke Hand, rechte Hand
    .lesson = Keine Drehung macht einen Klotz zu seinem Spiegelbild. Finde für beide den Platz und leere die Kiste.

## racing

race-pace = Pace
race-ghost = Rekord
race-splits = Splits
    .against = Splits zum Rekord
race-split = Bei { $mark }
race-gap = Rekord eingestellt.
    .faster = { $seconds } s schneller als dein alter Rekord.
    .slower = { $seconds } s langsamer als dein Rekord.
    .more = { $points } mehr als dein alter Rekord.
    .fewer = { $points } unter deinem Rekord.

result-figures = Alle Zahlen
count-game = Das Spiel
count-clears = Clears
count-none = Clears
    .rows-1 = Singles
    .rows-2 = Doubles
    .rows-3 = Triples
    .rows-4 = Quads
    .rows-5 = Erdrutsche
count-full = Spins
    .rows-0 = Spins ohne Reihe
    .rows-1 = Spin-Singles
    .rows-2 = Spin-Doubles
    .rows-3 = Spin-Triples
    .rows-4 = Spin-Quads
    .rows-5 = Spin-Erdrutsche
count-mini = Mini-Spins
    .rows-0 = Minis ohne Reihe
    .rows-1 = Mini-Singles
    .rows-2 = Mini-Doubles
    .rows-3 = Mini-Triples
    .rows-4 = Mini-Quads
    .rows-5 = Mini-Erdrutsche
count-chain = Ketten
    .steps-1 = Ohne Kette
    .steps-2 = 2er-Ketten
    .steps-3 = 3er-Ketten
    .steps-4 = 4er-Ketten
    .steps-5 = Ketten ab 5
count-emptied = All Clears
count-combo = Beste Combo
count-back-to-back = Bestes Back-to-Back

does-faults = Fehler
does-fault = Fehler
does-retry = Üben
does-more = Mehr
replay-whose = Wessen Feld?
fault = Fehler { $number } von { $count }
    .named = Fehler { $number } von { $count }: { $name }
fault-pressed = Gedrückt: { $keys }
fault-shortest = Nötig: { $keys }
fault-key = { $key } ×{ $times }
    .held = { $key }, lang
    .none = Nur { $drop }

## review

review-open = Spiel analysieren
review = Analyse
    .note = Was möchtest du durchgehen?
review-seat = { $name }
    .own = Deine Züge
review-faults = Finesse-Fehler
does-review = Analyse
does-mistake = Fehler
does-piece = Teil
does-compare = Vergleich

review-accuracy = Präzision
    .named = Präzision: { $name }
review-progress = { $done } von { $count } geprüft
review-failed = Analyse abgebrochen: { $cause }
review-empty = Kein Teil gesetzt, also gibt es nichts zu analysieren.
review-no-mistakes = Keine Fehler in diesem Spiel.
review-graph = Verlauf der Stellung
review-move = Teil { $number } von { $count }, bei { $time }
review-legend = Dein Zug
    .better = Besser
    .held = Besser, mit Hold
    .unheld = Besser, ohne Hold
review-better = Besser
    .better = Hier hätte es landen können.
    .held = Erst halten, dann dieses Teil hierher.
    .unheld = Nicht halten, sondern dieses Teil hierher.

grade-best = Ideal
    .count = Ideal
    .note = Nichts Besseres in Sicht.
grade-good = Gut
    .count = Gut
    .note = Solide und fast ideal.
grade-inaccuracy = Ungenau
    .count = Ungenau
grade-mistake = Fehler
    .count = Fehler
grade-blunder = Patzer
    .count = Patzer

reason-covers = { $count ->
        [1] Verdeckt eine Lücke.
       *[other] Verdeckt { $count } leere Zellen.
    }
reason-leaves-covered = Lässt eine Lücke verdeckt, die zu retten war.
reason-buries = Begräbt eine alte Lücke tiefer.
reason-height = Baut zu weit nach oben.
reason-shaft = Lässt einen tiefen, engen Spalt.
reason-bumps = Macht die Oberfläche zackig.
reason-spoils-slot = Verbaut die T-Spin-Nische.
reason-spends-t = { $count ->
        [1] Verbraucht das T, statt eine Reihe per T-Spin abzubauen.
       *[other] Verbraucht das T, statt { $count } Reihen per T-Spin abzubauen.
    }
reason-misses-spin = { $count ->
        [1] Verpasst einen Spin für eine Reihe.
       *[other] Verpasst einen Spin für { $count } Reihen.
    }
reason-misses-slot = Verpasst eine T-Spin-Nische.
reason-misses-rows = { $count ->
        [1] Verpasst eine volle Reihe.
       *[other] Verpasst { $count } volle Reihen.
    }
reason-misses-layers = { $count ->
        [1] Verpasst eine volle Ebene.
       *[other] Verpasst { $count } volle Ebenen.
    }
reason-misses-burst = Verpasst { $count } platzende Früchte.
reason-misses-chain = Verpasst eine { $count }er-Kette.
reason-breaks-chain = Zerstört eine { $count }er-Kette.
reason-shorter-chain = Eine { $count }er-Kette war möglich.
reason-next-clear = Das nächste Teil baut so weniger ab.
reason-next-piece = Lässt dem nächsten Teil keinen guten Platz.

## settings

settings-sound = Ton
settings-picture = Bild
settings-racing = Rennen
settings-handling = Handling
settings-language = Sprache
    .auto = Wie das System
    .chosen = Aktiv
    .help = Die Übersetzungen stammen von einem Sprachmodell. Kein Muttersprachler hat sie geprüft.
    .missing = Diese Sprache konnte nicht geladen werden
settings-keys = Tasten
    .help = Wähle Tasten und Gamepad-Knöpfe und sieh, welche ankommen.
settings-try = Testen
    .help = Teste die Werte im kleinen Schacht. Ein Spiel behält die, mit denen es begann.
    .running = Spiel mit den modernen Tasten. { $key } beendet.
settings-person = Für
    .value = Person { $number }
    .help = Personen in einem Spiel zählen von links. Jede hat die Werte der ersten, bis sie sie ändert.

setting-music = Musik
    .help = Wie laut die Musik sein soll.
setting-effects = Effekte
    .help = Wie laut die Effekte sein sollen.
setting-muted = Stumm
    .help = Schaltet alles stumm.
setting-fullScreen = Vollbild
    .help = Füllt den Monitor.
setting-vsync = Vsync
    .help = Wartet auf den Monitor: kein Tearing, aber Tasten wirken etwas später.
setting-width = Breite
    .help = Die letzte Fensterbreite; bei 0 wählt das Spiel.
setting-height = Höhe
    .help = Die letzte Fensterhöhe; bei 0 wählt das Spiel.
setting-landingOutline = Lande-Umriss
    .help = Zeigt, wo das Teil landen würde.
setting-smoothLighting = Weiches 3D-Licht
    .help = Beleuchtet Klötze mit gemittelten Ecken- statt Flächennormalen.
setting-hollowBricks = Hohle Klötze
    .help = Zeichnet 3D-Klötze als durchsichtige Drahtgitter.
setting-patterns = Muster auf Teilen
    .help = Markiert jede Form und in 3D jede Ebene, falls Farben schwer zu unterscheiden sind.
setting-reducedMotion = Weniger Bewegung
    .help = Kein Spritzen, Gleiten, Drehen oder Schwenken.
setting-plainTiles = Matte Kacheln
    .help = Flache Quadrate ohne Glanz, um den Stapel schnell zu lesen.
setting-callouts = Ansagen
    .help = Wörter und Punkte neben einem Clear, etwa „T-Spin“.
setting-countdown = Countdown
    .help = Die Sekunden vor einem Spiel auf Zeit oder zu mehreren; 0 startet sofort.
setting-ghost = Rekord-Geist
    .help = Zeigt in Sprint, Graben und Ultra dein Rekordspiel neben deinem Feld.
setting-speed = Bot-Tempo
    .help = Teile pro Sekunde für jeden Bot, egal wie stark; bei 0 hat jeder sein eigenes Tempo.
    .value = { $speed } Teile/s
    .own = Je Stärke
setting-language = Die Sprache des Fensters:
setting-engine = Ein Bot, der das Tetris Bot Protocol spricht, für einen Platz in Versus am Desktop. Er läuft im Ordner dieser Datei.
setting-das = DAS
    .help = Haltezeit, bis sich eine Richtung wiederholt.
setting-arr = ARR
    .help = Zeit zwischen Wiederholungen; 0 geht zur Wand.
setting-softFactor = Soft Drop
    .help = Moderne Regeln: wievielmal schneller ein Soft Drop fällt.
setting-dasCut = DAS Cut
    .help = Moderne Regeln: So lange ruht die Wiederholung nach Drehung oder neuem Teil.
setting-initialTurn = Vorab-Dreh
    .help = Moderne Regeln: Eine gehaltene Drehtaste dreht auch das nächste Teil.
setting-initialHold = Vorab-Hold
    .help = Moderne Regeln: Die gedrückte Hold-Taste hält auch das nächste Teil.
setting-softGuard = Soft-Drop-Schutz
    .help = Moderne Regeln: Soft Drop muss für jedes Teil neu gedrückt werden.
setting-hardGuard = Hard-Drop-Schutz
    .help = Moderne Regeln: So lange ist Hard Drop gesperrt, wenn ein Teil von selbst einrastet.

scheme-flat = Obst, Klassik
scheme-modern = Modern, Ernte
scheme-solid = 3D
scheme-flatLeft = Versus: links
scheme-flatRight = Versus: rechts
scheme-modernLeft = Versus modern: links
scheme-modernRight = Versus modern: rechts
scheme-solidLeft = Versus 3D: links
scheme-solidRight = Versus 3D: rechts
scheme-aiming = Versus ab drei Spielern
scheme-general = Überall

keys-title = Tasten: { $scheme }
keys-held = Gedrückt
keys-advice = Halte mehrere Tasten zugleich, um zu sehen, ob deine Tastatur alle sendet.
keys-listening = Taste oder Knopf drücken
keys-none = Keine
keys-reset = Tasten zurücksetzen
keys-displaced = In diesen Spielen ist { $key } nicht mehr „{ $control }“. Das Esc-Menü geht weiterhin.
keys-swapped = { $key } war „{ $control }“, daher wurden beide getauscht.
keys-swapped-other = { $key } war „{ $control }“ des anderen Spielers, daher wurden beide getauscht.
keys-taken = { $key } war „{ $control }“ und entfällt dort jetzt.
keys-needed = „{ $control }“ hat nur { $key }. Ändere das zuerst.

control-left = Links
control-right = Rechts
control-away = Hinten
control-toward = Vorn
control-soft = Senken
control-hard = Drop
control-ccw = Dreh links
    .solid = Roll links
control-cw = Dreh rechts
    .solid = Roll rechts
control-flip = Dreh 180°
control-hold = Hold
control-ccwX = Kipp vor
control-cwX = Kipp weg
control-ccwY = Dreh rechts
control-cwY = Dreh links
control-aim = Ziel
control-aimRight = Ziel, Spieler rechts
control-swingLeft = Schwenk links
control-swingRight = Schwenk rechts
control-inside = Hineinsehen
control-above = Blick von oben
control-home = Grundansicht
control-zoomIn = Zoom +
control-zoomOut = Zoom -
control-lighting = Licht
control-hollow = Hohle Klötze
control-pause = Pause
control-restart = Neustart
control-quit = Ende
control-mute = Stumm
control-fullScreen = Vollbild
control-undo = Zurück
control-redo = Vor
control-hint = Tipp

help-move = Lenken
help-tip = Kippen
help-spin = Drehen
help-roll = Rollen
help-swing = Schwenken
help-views = Oben / Reset
help-hollow = Hohl
help-menu = Menü
help-held = { $does } (lang)

touch-view = Sicht
touch-above = Oben
touch-home = Reset
gesture-drag = Ziehen
gesture-dragLeft = Zieh links
gesture-dragRight = Zieh rechts
gesture-dragUp = Zieh hoch
gesture-dragDown = Zieh runter
gesture-flickUp = Wisch hoch
gesture-flickDown = Wisch runter
gesture-tapLeft = Tipp links
gesture-tapRight = Tipp rechts
gesture-button = Knopf
gesture-two = Zwei Finger
gesture-pinch = Kneifen
help-turn-and-drop = Kipp, Roll, Drop
help-look = Umsehen
help-zoom = Zoom
gestures = Ziehen lenkt, Tippen dreht, Runterwischen wirft ab.
    .solid = Ziehen lenkt, Tippen dreht. Zwei Finger schwenken.

key-ArrowLeft = ←
    .name = Pfeil links
key-ArrowRight = →
    .name = Pfeil rechts
key-ArrowUp = ↑
    .name = Pfeil hoch
key-ArrowDown = ↓
    .name = Pfeil runter
key-Escape = Esc
key-Enter = Enter
key-Space = Leer
key-Tab = Tab
key-Backspace = Rücktaste
key-Delete = Entf
key-Insert = Einfg
key-Home = Pos1
key-End = Ende
key-PageUp = Bild auf
key-PageDown = Bild ab
key-ShiftLeft = Shift L
key-ShiftRight = Shift R
key-ControlLeft = Strg L
key-ControlRight = Strg R
key-numpad = Num { $key }

button-name = Pad { $pad } { $button }
button-rawButton = Knopf { $number }
button-rawAxisPlus = Achse { $number } +
button-rawAxisMinus = Achse { $number } -
button-Left = ←
    .name = Links
button-Right = →
    .name = Rechts
button-Up = ↑
    .name = Oben
button-Down = ↓
    .name = Unten
button-Start = Start
button-Back = Back
button-Guide = Guide
button-LeftThumb = Stickklick L
button-RightThumb = Stickklick R
button-StickLeft = Stick links
button-StickRight = Stick rechts
button-StickUp = Stick hoch
button-StickDown = Stick runter

## system

stored-cannot-store = Du kannst spielen, aber Punkte und Optionen gehen evtl. verloren. { $path }: { $cause }
stored-export-failed = { $path } ist nicht beschreibbar: { $cause }
stored-settings-damaged = Die Optionsdatei war beschädigt und liegt jetzt unter { $aside }
stored-settings-newer = { $path } stammt aus einem neueren Windfall und bleibt, wie es ist; Änderungen verfallen
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = Der Spielverlauf war beschädigt und liegt jetzt unter { $aside }
stored-recording-missing = Das Spiel ist nicht lesbar: Die Aufnahme fehlt
stored-recording-unreadable = Das Spiel ist nicht lesbar: { $cause }

browser-cannot-store = Du kannst spielen, aber dieser Browser speichert weder Punkte noch Optionen.
browser-bad-address = Die Adresse ist unverständlich: { $cause }
browser-cannot = das kann eine Webseite nicht, aber per Raumlink beitreten
page-loading = Lädt…
page-field = Text
page-no-script = Das Spiel braucht JavaScript. Erlaube es für diese Seite und lade neu.
page-certificate = Das Spiel braucht eine sichere Verbindung, und dieser Computer hat dafür ein eigenes Zertifikat erstellt. Dein Browser warnt daher, die Verbindung sei nicht privat. Wähle „Erweitert“ oder „Details einblenden“ und geh dann weiter zur Seite.
    .go = Zum Spiel
page-insecure = Das Spiel braucht eine sichere Verbindung. Öffne es über eine Adresse mit https.
page-no-gpu = Dieser Browser zeigt Windfall nicht an
    .advice = Das Spiel braucht WebGPU. Öffne diese Adresse in einem aktuellen Chrome, Edge, Firefox oder Safari und prüfe, ob dort die Grafikbeschleunigung an ist.
page-native = Ist Windfall installiert, kannst du es stattdessen nutzen:
page-fault = Windfall hat gestoppt
    .advice = Lade die Seite neu. Passiert es wieder, aktualisiere deinen Browser.

scores-page = Rangliste: { $mode }
    .daily = Tagesspiel
    .people = Menschen
    .bots = Bots
    .rank = Rang
    .name = Name
    .score = Punkte
    .time = Zeit
    .rating = Wertung
    .replay = Replay
    .watch = Ansehen
    .empty = Noch niemand hier. Gewertete Läufe und Schnellspiele findest du im Spiel unter Online.
    .earlier = Vorige Seite
    .later = Nächste Seite
    .play = Windfall spielen

## training

training-openers = Opener
training-finesse = Finesse
training-leave = Zurück zur Liste
training-percent = { $percent } %
training-no-rate = -
training-count = { $successes } von { $tries }

step-left = Kurz links
    .held = Bis zur linken Wand
step-right = Kurz rechts
    .held = Bis zur rechten Wand
step-cw = Dreh rechts
step-ccw = Dreh links
step-flip = Dreh 180°
step-soft = Ganz absenken
step-hard = Drop
step-hold = Mit Hold tauschen
step-repeated = { $does } × { $count }

opener-tki = TKI 3
    .lesson = Ein T-Spin Double aus dem ersten Bag. Braucht ein frühes I, flach am Boden.
opener-mko = MKO
    .lesson = J und L bilden die Nische. Halte das T, bis das nächste S oder Z sie überdacht: T-Spin Double.
opener-dt-cannon = DT Cannon
    .lesson = Zwei Bags bauen einen Turm, der ein T-Spin Double und dann ein Triple bringt.
opener-albatross = Albatross
    .lesson = Ein T-Spin Double in der Luft mit frühem O, dann ein Triple aus dem zweiten Bag.
opener-hachispin = Hachispin
    .lesson = Ein T-Spin Single mit frühem O, dann ein Triple aus dem zweiten Bag.
opener-perfect-clear = Perfect Clear Opener
    .lesson = Bau beide Seiten und halte das I. Vier Teile, die die Lücke füllen, leeren dann den Schacht.
opener-mirrored = { $name }, gespiegelt
opener-rate = Erfolg
opener-count = Gebaut
opener-record = Gebaut: { $count }.
    .memory = Auswendig: { $count }.
opener-built = Gebaut!
opener-missed = Nicht ganz
opener-strayed = Das { $shape } gehört woandershin.
opener-no-spin = Das war kein { $spin }.
opener-stuck = Von hier aus geht es nicht mehr.
opener-same-bag = Gleicher Bag
opener-new-bag = Neuer Bag
opener-outlines = Umrisse
opener-hide-outlines = Umrisse verbergen
opener-show-outlines = Umrisse zeigen

drill-all = Alle Teile
    .lesson = Jeder Platz am Boden, mit möglichst wenigen Tasten. Ein Fehler zeigt die Tasten und kommt wieder.
drill-o = O
    .lesson = Ein O musst du nie drehen. Halte bis zur Wand und tippe zurück.
drill-i = I
    .lesson = Je nach Drehrichtung steht das I in der einen oder anderen Mittelspalte.
drill-sz = S und Z
    .lesson = Dreh in die Richtung, in die du willst. Das spart eine Taste.
drill-tlj = T, L und J
    .lesson = Für die Spalte neben der Wand: erst zur Wand, dann dort drehen.
drill-title = Finesse: { $name }
drill-lesson = Bring das Teil mit möglichst wenigen Tasten auf den Umriss. Halten bis zur Wand zählt einmal.
drill-streak = Serie
drill-best-streak = Beste Serie
drill-rate = Sauber: { $count }
drill-record = Sauber: { $count }. Beste Serie: { $streak }.
drill-elsewhere = Nicht dort. Sondern so:
drill-held = Hier ohne Hold. So:
drill-wasteful = { $count ->
        [one] Eine Taste
       *[other] { $count } Tasten
    }, dabei { $fewest ->
        [0] ist keine nötig:
        [one] reicht eine:
       *[other] reichen { $fewest }:
    }

## causes

cause-line = Zeile { $line }: { $fault }
cause-game = Spiel { $game }: { $fault }
cause-until = in ms, bis zu 24 Stunden: { $fault }
cause-last-time = die letzte Zeit: { $fault }
cause-unless = falls nicht "instant": { $fault }
cause-out-of-order = muss zeitlich geordnet sein, aber { $ms } folgt auf { $earlier }
cause-must-be = erwartet wird { $wanted }, gefunden wurde { $given }
cause-number-or-word = eine ganze Zahl von { $min } bis { $max } oder { $word }
cause-number = eine ganze Zahl von { $min } bis { $max }
cause-switch = true oder false
cause-one-line = eine Zeile mit 1 bis { $most } Zeichen
cause-choice = einer der Werte { $choices }
cause-text = Text in Anführungszeichen
cause-short-text = ein Text mit höchstens { $most } Zeichen
cause-address = eine Webadresse
cause-seats = eine Liste mit { $min } bis { $max } Plätzen
cause-addresses = eine Liste mit höchstens { $most } Adressen
cause-sets = eine Liste mit höchstens { $most } Regelsätzen
cause-list-of = eine Liste der Länge { $count }
cause-list = eine Liste
cause-object = ein Objekt
cause-nothing = nichts
cause-the-text = der Text { $text }
cause-rule-set = die Form { $example } mit einem Namen bis { $most } Zeichen
cause-wide = eine Breite von { $width } Zellen
cause-layer = eine Ebene aus { $depth } Reihen zu { $width } Zellen, verbunden mit "/"
cause-high = eine Höhe von höchstens { $height }
cause-letters = eine Folge von { $count } der Buchstaben { $letters }
cause-flat-cell = unbekannte Zelle { $cell }; erlaubt sind ".", "#", das Obst { $fruits }, die Teile { $shapes } und "="
cause-solid-cell = unbekannte Zelle { $cell }; erlaubt sind ".", "#" und die Buchstaben A bis Z
cause-allowed = { $fault }; erlaubt: { $names }
cause-key-names = { $fault }; Tasten heißen etwa { $one }, { $another } und { $third }
cause-guess = { $fault } (meintest du { $guess }?)
cause-required = muss angegeben sein
cause-absent = fehlt
cause-unknown-field = unbekanntes Feld: { $given }
cause-unknown-mode = unbekannter Modus: { $given }
cause-unknown-action = unbekannte Aktion: { $given }
cause-unknown-shape = unbekanntes Teil: { $given }
cause-unknown-key = unbekannte Taste: { $given }
cause-unknown-seat = unbekannter Platz: { $given }
cause-unknown-language = unbekannte Sprache: { $given }
cause-unknown-rule = unbekannte Regel: { $given }
cause-unknown-option = unbekannte Option für { $mode }: { $given }
cause-not-toml = { $text } ist kein gültiges TOML
cause-misplaced = { $name } gehört unter [{ $table }]
cause-not-table = muss eine Tabelle sein, geschrieben [{ $table }]
cause-twice = ersetzt den Wert in Zeile { $line }
cause-flooded = enthält mindestens { $most } Fehler, es kann also weitere geben
cause-key-taken = { $key } ist schon die Taste für { $control }
cause-not-utf8-letter = enthält ein Zeichen, das nicht UTF-8 ist; speichere die Datei als UTF-8
cause-backslash = muss eine Zeile sein; setze einen Pfad mit \ in 'einfache Anführungszeichen'
cause-on-keys = höchstens { $most } Plätze können "keys" sein
cause-engine-seat = nur Versus hat einen Platz für "engine"
cause-empty = ist leer; eine Spieldatei ist JSON wie { $example }
cause-not-utf8 = ist kein Text in UTF-8; speichere als UTF-8
cause-fence = beginnt mit einer Code-Markierung; lösche die Zeilen mit Backticks
cause-comment = beginnt mit einem Kommentar, den JSON nicht erlaubt; lösche ihn
cause-not-json = ist kein gültiges JSON: { $words }
cause-nested = ist tiefer verschachtelt als die erlaubten { $most } Ebenen
cause-too-large = ist größer als die erlaubten { $most } MiB
cause-too-long = ist länger als die erlaubten { $most } Zeichen
cause-many-games = enthält mehr als die erlaubten { $most } Spiele
cause-many-players = enthält mehr als die erlaubten { $most } Spieler
cause-many-pieces = enthält mehr als die erlaubten { $most } Teile
cause-many-entries = enthält mehr als die erlaubten { $most } Einträge
cause-not-one-game = enthält { $count } Spiele, aber nur eines lässt sich öffnen
cause-newer = { $format } ist neuer als dieses Windfall, das Format { $known } liest; aktualisiere es
cause-solo-mode = braucht einen Modus für eine Person
cause-solo-game = braucht ein Spiel für eine Person
cause-for-points = braucht einen Modus, in dem es um Punkte geht
cause-needs-format = braucht "format": { $format }
cause-no-chains = dieser Modus hat kein Obst und daher keine Ketten
cause-no-spins = nur moderne Regeln haben T-Spins
cause-no-goal = verlangt nichts; gib mindestens eines an: { $names }
cause-no-fruit = dieser Modus hat kein Obst; lass das Feld weg
cause-no-hold = diese Regeln haben kein Hold; lass das Feld weg
cause-held-place = ein gehaltenes Teil platziert der Modus; lass das Feld weg
cause-needs-at = braucht auch "at", sonst wählt der Modus die Lage
cause-own-attack = Platz { $seat } kann sich nicht selbst angreifen
cause-names = muss { $seats } Spieler nennen, nicht { $count }
cause-race-garbage = gibt es im Rennen nicht
cause-fumen-version = die Version ist nicht lesbar
cause-fumen-damaged = es ist unvollständig oder beschädigt; kopiere es noch einmal ganz
cause-not-file = ist keine Datei
cause-not-history = das ist kein Spielverlauf
cause-newer-history = die Datei stammt aus einer neueren Version (Format { $format }) und bleibt, wie sie ist
cause-held = ein zweites Windfall benutzt die Datei
cause-bad-key = er ist beschädigt; stelle ihn wieder her oder lösche ihn für einen Neuanfang
cause-full = der Speicher ist voll
cause-denied = Zugriff verweigert
cause-read-only = der Datenträger ist schreibgeschützt
cause-missing = Datei oder Ordner nicht gefunden
cause-not-folder = das ist kein Ordner
cause-folder = das ist ein Ordner
cause-locked = die Datenbank ist belegt
cause-exists = eine Datei dieses Namens gibt es schon
cause-forbidden = der Vorgang ist nicht erlaubt
cause-read-only-database = die Datenbank ist schreibgeschützt
cause-closed-database = die Datenbank lässt sich nicht öffnen
cause-disk = Fehler beim Lesen oder Schreiben
cause-refused = Verbindung abgelehnt
cause-no-name = der Name ist unbekannt
cause-no-way = das Netzwerk ist nicht erreichbar
cause-timed-out = die Wartezeit ist abgelaufen
cause-no-fetch = die Anfrage ist fehlgeschlagen
cause-no-network = dieser Computer ist in keinem Netzwerk
cause-no-lookup = der Name lässt sich gerade nicht auflösen
cause-no-route = kein Weg führt zu diesem Rechner
cause-reset = die Gegenseite hat die Verbindung getrennt
cause-cut-off = die Verbindung endete vor der Antwort
cause-stopping = der Server wird beendet
cause-server-failed = auf dem Server trat ein Fehler auf
cause-server-full = der Server ist voll: seine Grenze für Räume ist { $most }
cause-many-rooms = zu viele Räume von deiner Adresse: die Grenze ist { $most }
cause-many-requests = zu viele Anfragen: die Grenze ist { $most } pro Minute
cause-many-guesses = zu viele falsche Codes: die Grenze ist { $most } pro Minute
cause-no-database = die Datenbank antwortet nicht; versuche es gleich noch einmal
cause-no-cluster = der Speicher des Clusters antwortet nicht; versuche es gleich noch einmal
cause-stranger = du hast hier noch nicht gespielt
cause-bad-code = der Code ist falsch, verbraucht oder zu alt
cause-no-game = kein Spiel hat diese Kennung
cause-no-worker = der Worker lässt sich nicht laden
cause-protocol = Verstoß gegen das Protokoll: { $fault }
cause-untyped = { $line } ist kein JSON-Objekt mit "type"
cause-out-of-turn = { $type } kam zur falschen Zeit
cause-long-line = eine Zeile ist länger als { $most } MiB
cause-impossible = unmöglicher Zug: { $shape } ({ $facing }, x { $x }, y { $y }) { $fault }
cause-not-dealt = ist gerade nicht spielbar
cause-no-fit = passt nicht
cause-hangs = hängt in der Luft
cause-unreached = ist nicht erreichbar
cause-with-words = { $fault }: "{ $words }"
cause-not-started-as = der Start schlug fehl: { $words }
cause-not-started = der Start schlug fehl
cause-killed = beendet durch das Signal { $signal }
cause-exited = beendet mit Status { $status }
cause-slow = kein Zug innerhalb von { $seconds } s
cause-silent = kein { $word } innerhalb von { $seconds } s
cause-no-move = kein Zug im Angebot
cause-declines = Spiel verweigert, mit der Begründung { $reason }
cause-chatters = ständige Ausgaben, ungefragt
cause-in-file = { $fault } ({ $path })
at-place = { $place }: { $fault }
