FROM python:3.11-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1

# The default build of torch brings gigabytes of CUDA libraries, which newsloom does not use.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install torch --index-url "$TORCH_INDEX"

COPY . /source
RUN pip install /source && rm -r /source

RUN useradd --create-home --uid 1000 newsloom && install -d -o newsloom -g newsloom /workspace /cache
USER newsloom
ENV NEWSLOOM_WORKSPACE=/workspace NEWSLOOM_CACHE=/cache
WORKDIR /workspace

ENTRYPOINT ["newsloom"]
CMD ["watch"]
