"""A stand-in for Telegram's Bot API that refuses what the real one refuses.

`api.BotApi` holds the rules and needs no socket; `server.serve` puts it on loopback.
"""
