FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

WORKDIR /src
# The pins come first, so that a change to the code does not install them again.
COPY requirements.txt .
RUN pip install -r requirements.txt
COPY . .
RUN pip install --no-deps . \
    && useradd --uid 10001 --no-create-home maumau \
    && install -d -o maumau /data

USER 10001
# Without DATABASE_URL, the SQLite file is here.
WORKDIR /data
CMD ["maumau", "run"]
