#!lua flags=allow-oom
-- Lua does not roll back, so every check comes before the first write.
local room = KEYS[1]
local owner, head, parent, state = unpack(ARGV, 1, 4)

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
-- Each further key has a write: a command, the number of its other arguments, and those.
local at = 5
for key = 2, #KEYS do
  local last = at + 1 + ARGV[at + 1]
  redis.call(ARGV[at], KEYS[key], unpack(ARGV, at + 2, last))
  at = last + 1
end
return 1
