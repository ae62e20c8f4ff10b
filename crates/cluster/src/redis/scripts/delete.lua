#!lua flags=allow-oom
local room, due_set, listed = unpack(KEYS)
local code, owner, head = unpack(ARGV)

local stored = redis.call('HMGET', room, 'owner', 'head')
if stored[2] and (stored[1] ~= owner or stored[2] ~= head) then return 0 end
redis.call('UNLINK', room, unpack(KEYS, 4))
redis.call('ZREM', due_set, code)
redis.call('HDEL', listed, code)
return 1
