#!lua flags=allow-oom
-- Renews a lease if one is given, and returns the holders of all. It runs when Redis is out of
-- memory too, so that nodes live on to expire rooms.
local leases = KEYS[1]
local node, info, lease = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

if node then redis.call('HSET', leases, node, string.format('%d ', now + lease) .. info) end
local holders = {}
local fields = redis.call('HGETALL', leases)
for i = 1, #fields, 2 do
  local expiry, holder = string.match(fields[i + 1], '^(%d+) (.*)$')
  if tonumber(expiry) > now then
    holders[#holders + 1] = holder
  else
    redis.call('HDEL', leases, fields[i])
  end
end
return holders
