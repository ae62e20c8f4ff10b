# Laid over docker-compose.yml, serves DOMAIN over HTTPS with a certificate that Caddy obtains.
x-gateway: &gateway
  environment:
    HEXMOOT_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this machine}
    HEXMOOT_HSTS_SECONDS: "31536000"

services:
  proxy:
    environment:
      SITE: ${DOMAIN:?set DOMAIN to the name that points at this machine}
    ports: !override ["80:80", "443:443", "443:443/udp"]

  gateway-1: *gateway
  gateway-2: *gateway

  # A public server does not start with the default passwords.
  redis:
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set REDIS_PASSWORD in .env, as docs/operators/deploying.md shows}
  postgres:
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env, as docs/operators/deploying.md shows}
