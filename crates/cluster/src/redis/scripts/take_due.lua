#!lua flags=allow-oom
local due_set = KEYS[1]
local by, again, count = unpack(ARGV)

local codes = redis.call('ZRANGE', due_set, '-inf', by, 'BYSCORE', 'LIMIT', 0, count)
for _, code in ipairs(codes) do redis.call('ZADD', due_set, again, code) end
return codes
