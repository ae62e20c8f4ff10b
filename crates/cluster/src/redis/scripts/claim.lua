#!lua flags=allow-oom
local room = KEYS[1]
local from, to = unpack(ARGV)

local owner = redis.call('HGET', room, 'owner')
if owner ~= from and owner ~= to then return false end
redis.call('HSET', room, 'owner', to)
return redis.call('HMGET', room, 'head', 'setup', 'state')
