local party, life = unpack(ARGV)

if redis.call('EXISTS', unpack(KEYS)) > 0 then return 0 end
for _, ticket in ipairs(KEYS) do redis.call('SET', ticket, party, 'PX', life) end
return 1
