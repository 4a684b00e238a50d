# From the top of a clone: docker build -f deploy/Dockerfile -t cardnight .

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/cardnight \
 && /opt/cardnight/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/cardnight /opt/cardnight
RUN useradd --system cardnight && install -d -o cardnight -m 700 /data
USER cardnight
ENV PATH=/opt/cardnight/bin:$PATH CARDNIGHT_PORT=8420 CARDNIGHT_DATA=/data \
    CARDNIGHT_NO_BROWSER=1 CARDNIGHT_JSON_LOGS=1
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8420/healthz')"]
ENTRYPOINT ["cardnight"]
CMD ["serve"]
