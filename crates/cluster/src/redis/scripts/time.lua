#!lua flags=no-writes
-- It is given a key, so that all nodes of a Redis Cluster ask the same server.
local time = redis.call('TIME')
return time[1] * 1000 + math.floor(time[2] / 1000)
