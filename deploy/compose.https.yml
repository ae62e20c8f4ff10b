# Laid over docker-compose.yml, serves DOMAIN over HTTPS with a certificate that Caddy obtains.
services:
  proxy:
    environment:
      SITE: ${DOMAIN:?set DOMAIN to the name that points at this machine}
    ports: !override ["80:80", "443:443", "443:443/udp"]
