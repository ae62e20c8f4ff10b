#!lua flags=allow-oom
local room, due_set = unpack(KEYS)
local code, owner, head, next_owner, due = unpack(ARGV)

local stored = redis.call('HMGET', room, 'owner', 'head')
if stored[1] ~= owner or stored[2] ~= head then return 0 end
redis.call('HSET', room, 'owner', next_owner)
redis.call('ZADD', due_set, due, code)
return 1
