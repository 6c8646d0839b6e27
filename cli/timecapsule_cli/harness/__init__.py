"""The whole product on one machine: the real handlers, a local AWS, a stand-in Telegram and a movable clock.

The sandbox and the tests share it. Start reading at `bot.Bot`.
"""
