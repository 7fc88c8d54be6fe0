FROM debian:trixie-slim

RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
 && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN python3 -m venv /opt/fifteentwo \
 && /opt/fifteentwo/bin/pip install --no-cache-dir --constraint /source/constraints.txt \
    "/source[postgres]"

RUN useradd --uid 8121 --home-dir /data fifteentwo \
 && install --directory --owner fifteentwo --mode 700 /data /data/backups

ENV PATH=/opt/fifteentwo/bin:$PATH \
    FIFTEENTWO_HOST=0.0.0.0 \
    FIFTEENTWO_PORT=8121 \
    FIFTEENTWO_BROWSER=off \
    FIFTEENTWO_DATABASE=sqlite:////data/fifteentwo.db \
    FIFTEENTWO_CACHE=/data/cache \
    FIFTEENTWO_BACKUPS=/data/backups

USER fifteentwo
WORKDIR /data
VOLUME /data
EXPOSE 8121
HEALTHCHECK --start-period=60s --timeout=15s CMD python -c \
    "import urllib.request as web; web.urlopen('http://127.0.0.1:$FIFTEENTWO_PORT/healthz')"
CMD ["fifteentwo", "serve"]
