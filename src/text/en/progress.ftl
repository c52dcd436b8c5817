## The daily game, medals and the profile

daily-play = Play today's game
daily-continue = Carry on with today's game
daily-again = Play it again, for fun
daily-copy = Copy the result
daily-copied = Your result is copied. Paste it to a friend.
daily-advice = Three minutes, and the same pieces for everyone. Only your first try counts.
    .played = You have had today's try. A new game comes at midnight UTC.
daily-caption = This is the try that counts. A restart ends it.
    .again = For fun: your first try stands.
daily-streak =
    { $days ->
        [0] No streak yet
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
    .short =
        { $days ->
            [one] 1 day
           *[other] { $days } days
        }
daily-share = Windfall, { $date }: { $mode }
    .score = Score: { $score }
    .chain = Longest chain: { $chain }
    .rows = Rows: { $lines }
    .layers = Layers: { $lines }

medal-1 = Bronze
    .won = A bronze medal!
    .best = A new best, and bronze!
medal-2 = Silver
    .won = A silver medal!
    .best = A new best, and silver!
medal-3 = Gold
    .won = A gold medal!
    .best = A new best, and gold!

profile = Profile
profile-games = Games finished
profile-time = Time played
    .value = { $hours } h { $minutes } min
profile-lines = Rows and layers cleared
profile-fruit = Fruit picked
profile-chain = Longest chain
profile-stars = Journey stars
profile-medals = Medals
profile-streak = Daily games in a row
profile-best = Best in { $mode }
profile-chart = Minutes played each day

## Records

records-show = Show
    .rivals = Wins and losses, in rounds
    .best = Top ten
    .all = Every game
records-options = Options
records-standard = Standard
records-seed = Seed: { $seed }
records-date = Date
records-name = Name
records-newer = Newer games
records-older = Older games
records-unfinished = (unfinished)
records-unranked = (unranked)
progress =
    { $games ->
        [one] Progress over one game
       *[other] Progress over { $games } games
    }
    .rate =
        { $games ->
            [one] Points a minute, one game
           *[other] Points a minute, { $games } games
        }
progress-none = No games yet
record-note = { $mode }, { $date }
record-unseen = Once seen, it cannot be ranked
record-continue = Continue
record-watch = Watch
record-race = Race it
record-export = Export
record-exported = Saved as { $path }
