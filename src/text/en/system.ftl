## Stored data. A $cause is looked up in causes.ftl, and so is a $problem, which names a line of the settings file.

stored-cannot-store = You can play, but scores and settings may not be kept. { $path }: { $cause }
stored-export-failed = { $path } cannot be written: { $cause }
stored-settings-damaged = The settings file was damaged, and is kept as { $aside }
stored-settings-newer = { $path } is from a newer Windfall and is left as it is; changes will not be kept
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = The history of games was damaged, and is kept as { $aside }
stored-recording-missing = That game cannot be read: its recording is missing
stored-recording-unreadable = That game cannot be read: { $cause }

## In a browser. The page's words are seen only where the game cannot start.

browser-cannot-store = You can play, but this browser will not keep your scores and settings.
browser-bad-address = The address was not understood: { $cause }
browser-cannot = a page cannot do that, but it can join by a room's link
page-loading = Loading…
page-field = Text
page-no-script = The game needs JavaScript. Allow it for this page, and reload.
page-certificate = The game needs a secure connection, and this computer has made its own certificate for one, so your browser will warn you that the connection is not private. Choose Advanced or Show Details, and then go on to the site.
    .go = Go to the game
page-insecure = The game needs a secure connection. Open it at an address that begins with https.
page-no-gpu = This browser cannot draw Windfall
    .advice = The game needs WebGPU. Open this address in an up-to-date Chrome, Edge, Firefox or Safari, and see that graphics acceleration is on in its settings.
page-native = If you have Windfall installed, you can use it instead:
page-fault = Windfall has stopped
    .advice = Reload the page to carry on. If it stops again, update your browser.

scores-page = Leaderboard: { $mode }
    .daily = Daily game
    .people = People
    .bots = Bots
    .rank = Rank
    .name = Name
    .score = Score
    .time = Time
    .rating = Rating
    .replay = Replay
    .watch = Watch
    .empty = Nobody is here yet. Ranked runs and quick matches are under Online in the game.
    .earlier = Previous page
    .later = Next page
    .play = Play Windfall
