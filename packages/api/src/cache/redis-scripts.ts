// Scripts, because checking a stamp and acting on it must be one step.

/** KEYS: the entry, then its tags. ARGV: a new token, and how long tokens must last. Gives stamp and answer. */
export const lookUp = `
local stamp = ''
for i = 2, #KEYS do
  redis.call('set', KEYS[i], ARGV[1], 'NX')
  if redis.call('pttl', KEYS[i]) < tonumber(ARGV[2]) then redis.call('pexpire', KEYS[i], 2 * ARGV[2]) end
  stamp = stamp .. redis.call('get', KEYS[i])
end
local entry = redis.call('hmget', KEYS[1], 'stamp', 'answer')
return { stamp, entry[1] == stamp and entry[2] }`;

/** KEYS: the index by expiry, the entry, then its tags. ARGV: stamp, answer, TTL, now, and most entries. */
export const store = `
local stamp = ''
for i = 3, #KEYS do stamp = stamp .. (redis.call('get', KEYS[i]) or '') end
if stamp ~= ARGV[1] then return end
redis.call('hset', KEYS[2], 'stamp', stamp, 'answer', ARGV[2])
redis.call('pexpire', KEYS[2], ARGV[3])
redis.call('zremrangebyscore', KEYS[1], '-inf', ARGV[4])
redis.call('zadd', KEYS[1], ARGV[4] + ARGV[3], KEYS[2])
if redis.call('pttl', KEYS[1]) < tonumber(ARGV[3]) then redis.call('pexpire', KEYS[1], ARGV[3]) end
while redis.call('zcard', KEYS[1]) > tonumber(ARGV[5]) do
  redis.call('del', redis.call('zpopmin', KEYS[1])[1])
end`;

/** KEYS: the last revision announced, the tag of everything, then the stale tags. ARGV: this revision. */
export const announce = `
local last = tonumber(redis.call('get', KEYS[1]) or -1)
if tonumber(ARGV[1]) > last + 1 then redis.call('del', KEYS[2]) end
for i = 3, #KEYS do redis.call('del', KEYS[i]) end
if tonumber(ARGV[1]) > last then redis.call('set', KEYS[1], ARGV[1], 'EX', 86400) end`;

/** KEYS: the last revision announced, and the tag of everything. ARGV: a revision that has committed. */
export const empty = `
redis.call('del', KEYS[2])
redis.call('set', KEYS[1], ARGV[1], 'EX', 86400)`;
