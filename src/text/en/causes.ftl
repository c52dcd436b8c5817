### The causes that end warnings, word for word as the code, a server or the system gives them. src/text/causes.ts
### matches a cause against these, from the top, so each is one line. A $fault, $wanted or $given is itself a cause.

## Where a fault is

cause-line = line { $line }: { $fault }
cause-game = game { $game }: { $fault }
cause-until = in ms, up to 24 hours: { $fault }
cause-last-time = the last time: { $fault }
cause-unless = unless "instant": { $fault }

## A value that is not allowed

cause-out-of-order = must be in order of time, but { $ms } comes after { $earlier }
cause-must-be = must be { $wanted }, not { $given }
cause-number-or-word = a whole number from { $min } to { $max } or { $word }
cause-number = a whole number from { $min } to { $max }
cause-switch = true or false
cause-one-line = one line of 1 to { $most } characters
cause-choice = one of { $choices }
cause-text = text in quotes
cause-short-text = up to { $most } characters
cause-address = a web address
cause-seats = a list of { $min } to { $max } seats
cause-addresses = a list of up to { $most } addresses
cause-sets = a list of up to { $most } sets
cause-list-of = a list of { $count }
cause-list = a list
cause-object = an object
cause-nothing = nothing
cause-the-text = the text { $text }
cause-rule-set = like { $example }, with a name of up to { $most } characters
cause-wide = { $width } cells wide
cause-layer = { $depth } rows of { $width } cells joined by "/"
cause-high = at most { $height } high
cause-letters = { $count } of the letters { $letters }

## A name that is not known

cause-flat-cell = unknown cell { $cell }; allowed: ".", "#", fruits { $fruits } and shapes { $shapes }, or "="
cause-solid-cell = unknown cell { $cell }; allowed: ".", "#", and the letters A to Z
cause-allowed = { $fault }; allowed: { $names }
cause-key-names = { $fault }; keys are named like { $one }, { $another } and { $third }
cause-guess = { $fault } (did you mean { $guess }?)
cause-required = is required
cause-absent = is missing
cause-unknown-field = unknown field { $given }
cause-unknown-mode = unknown mode { $given }
cause-unknown-action = unknown action { $given }
cause-unknown-shape = unknown shape { $given }
cause-unknown-key = unknown key { $given }
cause-unknown-seat = unknown seat { $given }
cause-unknown-language = unknown language { $given }
cause-unknown-rule = unknown custom rule { $given }
cause-unknown-option = unknown { $mode } option { $given }

## The settings file

cause-not-toml = { $text } is not valid TOML
cause-misplaced = { $name } belongs under [{ $table }]
cause-not-table = must be a table, written [{ $table }]
cause-twice = replaces the value on line { $line }
cause-flooded = has { $most } mistakes or more, so there may be others
cause-key-taken = { $key } is already the key for { $control }
cause-not-utf8-letter = has a letter that is not UTF-8; save the file as UTF-8
cause-backslash = must be one line; put a path with \ in 'single quotes'
cause-on-keys = at most { $most } seats can be "keys"
cause-engine-seat = only versus has a seat for "engine"

## Game files and fumens

cause-empty = is empty; a game file is JSON such as { $example }
cause-not-utf8 = is not text in UTF-8; save it as UTF-8
cause-fence = starts with a code fence; delete the lines of backticks
cause-comment = starts with a comment, which JSON does not allow; delete it
cause-not-json = is not valid JSON: { $words }
cause-nested = is nested more than the limit of { $most } levels deep
cause-too-large = is larger than the limit of { $most } MiB
cause-too-long = is longer than the limit of { $most } characters
cause-many-games = holds more than the limit of { $most } games
cause-many-players = holds more than the limit of { $most } players
cause-many-pieces = holds more than the limit of { $most } pieces
cause-many-entries = holds more than the limit of { $most } entries
cause-not-one-game = holds { $count } games, and only one can be opened
cause-newer = { $format } is newer than this Windfall, which reads format { $known }; update it
cause-solo-mode = needs a mode for one player
cause-solo-game = needs a game for one player
cause-for-points = needs a mode that is played for points
cause-needs-format = needs "format": { $format }
cause-no-chains = this mode has no fruit, and so no chains
cause-no-spins = only modern rules have T-spins
cause-no-goal = asks for nothing; give one or more of { $names }
cause-no-fruit = this mode has no fruit; leave the field out
cause-no-hold = these rules have no hold; leave the field out
cause-held-place = a held piece is placed by the mode; leave the field out
cause-needs-at = needs "at" too, or the mode chooses the orientation
cause-own-attack = seat { $seat } cannot attack itself
cause-names = must name { $seats } players, not { $count }
cause-race-garbage = a race has none
cause-fumen-version = is of a version that cannot be read
cause-fumen-damaged = is cut short or damaged; copy it again, whole

## Stored data, with the commonest of the system's own words

cause-not-file = is not a file
cause-not-history = it is not a history of games
cause-newer-history = it is from a newer version (format { $format }) and is left as it is
cause-held = another copy of the game is holding it
cause-bad-key = it is damaged; restore it, or delete it to start afresh
cause-full = the disk is full
cause-denied = permission denied
cause-read-only = read-only file system
cause-missing = no such file or directory
cause-not-folder = not a directory
cause-folder = is a directory
cause-locked = database is locked
cause-exists = file exists
cause-forbidden = operation not permitted
cause-read-only-database = attempt to write a readonly database
cause-closed-database = unable to open database file
cause-disk = disk I/O error

## The network, and a server's answers

cause-refused = connection refused
cause-no-name = name or service not known
cause-no-way = network is unreachable
cause-timed-out = the operation was aborted due to timeout
cause-no-fetch = failed to fetch
cause-no-network = this machine is on no network
cause-no-lookup = temporary failure in name resolution
cause-no-route = no route to host
cause-reset = connection reset by peer
cause-cut-off = connection closed before message completed
cause-stopping = the server is stopping
cause-server-failed = the server failed
cause-server-full = the server is full: its limit is { $most } rooms
cause-many-rooms = too many rooms from your address: the limit is { $most }
cause-many-requests = too many requests: the limit is { $most } a minute
cause-many-guesses = too many wrong codes: the limit is { $most } a minute
cause-no-database = the database is away; try again in a moment
cause-no-cluster = the cluster's store is away; try again in a moment
cause-stranger = you have not played here yet
cause-bad-code = that code is wrong, used or too old
cause-no-game = no game has that id

## Bots and engines

cause-no-worker = its worker cannot be loaded
cause-protocol = it broke the protocol: { $fault }
cause-untyped = { $line } is not a JSON object with a "type"
cause-out-of-turn = { $type } came out of turn
cause-long-line = a line is longer than { $most } MiB
cause-impossible = it named an impossible move: { $shape } facing { $facing } at x { $x }, y { $y } { $fault }
cause-not-dealt = is not a piece that can be played now
cause-no-fit = does not fit
cause-hangs = hangs in the air
cause-unreached = cannot be reached
cause-with-words = { $fault }: "{ $words }"
cause-not-started-as = it could not be started: { $words }
cause-not-started = it could not be started
cause-killed = it was killed by { $signal }
cause-exited = it exited with status { $status }
cause-slow = it took more than { $seconds } s to name a move
cause-silent = it did not say { $word } within { $seconds } s
cause-no-move = it has no move to offer
cause-declines = it will not play, and gives the reason { $reason }
cause-chatters = it keeps printing, unasked

## Last, as it fits much else

cause-in-file = { $fault } ({ $path })

## Not matched by its words

at-place = { $place }: { $fault }
