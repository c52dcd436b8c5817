/**
 * All that a node asks of Redis. A script runs whole, with nothing in between, and that is all the agreement that the
 * nodes need. docs/cluster.md lists the keys.
 */

const PRELUDE = `
  local call = redis.call
  local function key(...) return table.concat({ "windfall", ... }, ":") end
  local function now() local time = call("TIME") return time[1] * 1000 + math.floor(time[2] / 1000) end
  -- An empty room is silent for five minutes. A closed one is remembered for any node that is frozen meanwhile.
  local SILENT_MS, CLOSED_MS = 6 * 60 * 1000, 24 * 60 * 60 * 1000
`;

const BODIES = {
  /** Answers whether the lease was still running. */
  renewLease: `
    local node, ms = unpack(ARGV)
    return call("SET", key("node", node), 1, "PX", ms, "GET") and 1 or 0
  `,
  hasLease: `return call("EXISTS", key("node", ARGV[1]))`,

  claimRoom: `
    local code, holder = unpack(ARGV)
    if call("HSETNX", key("room", code), "holder", holder) == 0 then return 0 end
    return call("PEXPIRE", key("room", code), SILENT_MS)
  `,
  findRoom: `return call("HMGET", key("room", ARGV[1]), "holder", "summary")`,
  /** Answers with the journal, its format and the room's time, unless it has been taken or closed meanwhile. */
  takeRoom: `
    local code, was, holder = unpack(ARGV)
    local room = key("room", code)
    local current, format, zero, ms = unpack(call("HMGET", room, "holder", "format", "zero", "ms"))
    if current ~= was or not zero then return {} end
    call("HSET", room, "holder", holder, "serial", 0)
    return { call("GET", key("journal", code)) or "", format, math.max(now() - zero, tonumber(ms)) }
  `,
  /** The fence: only a room's holder adds to its journal, or hands in its results. */
  writeRoom: `
    local code, holder, after, serial, lines, format, ms, summary, listed, ending = unpack(ARGV, 1, 10)
    local room, journal = key("room", code), key("journal", code)
    local current, stored, zero = unpack(call("HMGET", room, "holder", "serial", "zero"))
    if current and current ~= holder then return "lost" end
    if after ~= "" then
      if stored ~= after then return "gap" end
      call("APPEND", journal, lines)
    elseif stored and tonumber(stored) > tonumber(serial) then return "gap"
    else call("SET", journal, lines) end
    for i = 11, #ARGV, 2 do call("HSET", key("results"), ARGV[i], ARGV[i + 1]) end

    if ending == "over" then
      call("DEL", room, journal)
      call("ZREM", key("public"), code)
      call("HSET", room, "holder", "nobody")
      call("PEXPIRE", room, CLOSED_MS)
      return "written"
    end
    -- The room's clock read 0 no later than this, and the quickest write comes nearest.
    zero = math.min(tonumber(zero or math.huge), now() - ms)
    holder = ending == "left" and "nobody" or holder
    call("HSET", room, "holder", holder, "serial", serial, "format", format, "zero", zero, "ms", ms)
    if summary ~= "" then
      call("HSET", room, "summary", summary)
      if listed ~= "" then call("ZADD", key("public"), zero, code) end
    end
    call("PEXPIRE", room, SILENT_MS)
    call("PEXPIRE", journal, SILENT_MS)
    return "written"
  `,
  publicRooms: `
    local summaries = {}
    for _, code in ipairs(call("ZREVRANGE", key("public"), 0, ARGV[1] - 1)) do
      local summary = call("HGET", key("room", code), "summary")
      if summary then table.insert(summaries, summary) else call("ZREM", key("public"), code) end
    end
    return summaries
  `,

  findResult: `return call("HGET", key("results"), ARGV[1]) or ""`,
  someResults: `return call("HRANDFIELD", key("results"), ARGV[1])`,
  dropResult: `return call("HDEL", key("results"), ARGV[1])`,

  /** Answers with a seat, or else with a list of the nearest seekers, each with how long they have waited. */
  askQueue: `
    local line, player, rating, seeker, askingMs, nearest = unpack(ARGV)
    local queue, own = key("queue", line), key("seeker", line, player)
    local seat = call("HGET", own, "seat")
    if seat then call("DEL", own) return seat end
    call("HSET", own, "seeker", seeker)
    call("HSETNX", own, "since", now())
    call("PEXPIRE", own, askingMs)
    call("ZADD", queue, rating, player)
    call("PEXPIRE", queue, askingMs)
    local place, near = call("ZRANK", queue, player), {}
    for _, other in ipairs(call("ZRANGE", queue, math.max(0, place - nearest), place + nearest)) do
      local found, since = unpack(call("HMGET", key("seeker", line, other), "seeker", "since"))
      if found then table.insert(near, { found, now() - since }) else call("ZREM", queue, other) end
    end
    return near
  `,
  /** After the line and the time come the players, each with their seat. */
  seatFromQueue: `
    local line, askingMs = unpack(ARGV, 1, 2)
    for i = 3, #ARGV, 2 do
      local seeker, seat = unpack(call("HMGET", key("seeker", line, ARGV[i]), "seeker", "seat"))
      if seat or not seeker then return 0 end
    end
    for i = 3, #ARGV, 2 do
      call("ZREM", key("queue", line), ARGV[i])
      call("HSET", key("seeker", line, ARGV[i]), "seat", ARGV[i + 1])
      call("PEXPIRE", key("seeker", line, ARGV[i]), askingMs)
    end
    return 1
  `,
  leaveQueue: `
    local line, player = unpack(ARGV)
    call("ZREM", key("queue", line), player)
    return call("DEL", key("seeker", line, player))
  `,
};

export type ScriptName = keyof typeof BODIES;

export const SCRIPTS: readonly (readonly [ScriptName, string])[] = Object.entries(BODIES)
  .map(([name, body]) => [name as ScriptName, PRELUDE + body]);
