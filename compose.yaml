# The site, with Caddy in front for HTTPS. In a file named .env beside this one, put
# DOMAIN=crib.example.org and any FIFTEENTWO_… settings. Then: docker compose up --build --detach
name: fifteentwo

services:
  site:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 20s # The site takes up to 12 s to finish the requests in hand.
    env_file: .env
    environment:
      FIFTEENTWO_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain.name in .env}
      # Docker picks Caddy's address from these. The site publishes no port, so players cannot
      # go round Caddy.
      FIFTEENTWO_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - site
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: site:8121
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
