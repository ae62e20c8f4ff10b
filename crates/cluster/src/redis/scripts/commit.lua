-- Lua does not roll back, so every check comes before the first write.
local room, due_set, listed, steps, feed = unpack(KEYS)
local code, owner, head, parent, due, state, setup, listing_change, listing, clear_steps =
  unpack(ARGV, 1, 10)

local stored = redis.call('HMGET', room, 'owner', 'head')
local stored_owner, stored_head = stored[1], stored[2]
-- A repeat of a commit whose answer was lost.
if stored_owner == owner and stored_head == head then return 1 end
if parent == '' then
  if stored_head then return 0 end
elseif stored_owner ~= owner or stored_head ~= parent then
  return 0
end

redis.call('HSET', room, 'owner', owner, 'head', head, 'state', state)
if setup ~= '' then redis.call('HSET', room, 'setup', setup) end
redis.call('ZADD', due_set, due, code)
if listing_change == 'list' then redis.call('HSET', listed, code, listing) end
if listing_change == 'unlist' then redis.call('HDEL', listed, code) end
if clear_steps == '1' then redis.call('UNLINK', steps, feed) end
-- The rest are appends: which log, how many entries it keeps (0 for all), and the entry.
for i = 11, #ARGV, 3 do
  local log, kept = KEYS[4 + tonumber(ARGV[i])], tonumber(ARGV[i + 1])
  redis.call('RPUSH', log, ARGV[i + 2])
  if kept > 0 then redis.call('LTRIM', log, -kept, -1) end
end
return 1
