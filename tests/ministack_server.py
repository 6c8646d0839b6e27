"""Serves ministack with uvicorn. Its own server, all in Python, is a third of the cost of a request."""

import gc
import os

import uvicorn

if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 100)
    uvicorn.run(
        "ministack.app:app",
        host=os.environ["BIND_HOST"],
        port=int(os.environ["GATEWAY_PORT"]),
        http="httptools",
        loop="uvloop",
        ws="none",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        date_header=False,  # ministack adds it.
        server_header=False,
        timeout_keep_alive=3600,
    )
