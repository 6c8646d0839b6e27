import itertools

from tests.operator.commands import OTHER_TOKEN, delete_item, items_of, on_stack, put_item, seal, timecapsule


def back_up(bot):
    timecapsule("backup", "all", on=bot).succeeded()


def test_everything_comes_back_in_another_stack_under_its_key(bot, person, deploy, telegram):
    person.say("/timezone Asia/Tokyo")
    seal(person, "opened long ago", "in 1 day")
    person.attach("voice", b"my voice", "capsule: with a recording | in 6 months")
    person.say("diary: a walk by the lake")
    bot.run_until("2026-12-27")
    back_up(bot)

    new = deploy(secrets=False)
    timecapsule("restore", "all", on=new).failed("setup first")
    new.set_up()
    assert "2 capsules and 1 diary entry" in timecapsule("restore", "all", on=new).succeeded()
    assert "with a recording" not in repr(new.items())
    on_stack(new, person)
    assert "walk by the lake" in person.say("/recall lake") and "long ago" in person.say("/recall opened")
    telegram.files.expire()
    assert "problems" not in new.run("2027-06-25 10:55") and not person.unread()
    assert [item["sealed"] for item in items_of(new, "HEAD") if "zone" in item] == [{"N": "1"}]
    new.run("2027-06-25 11:00")
    assert [message.file.data for message in person.unread() if message.file] == [b"my voice"]

    assert "0 capsules and 0 diary entries" in timecapsule("restore", "all", on=new).succeeded()
    new.run("2027-06-26 11:00")
    assert not person.unread()


def test_later_changes_are_not_undone(bot, person):
    person.say("/hour 7:30")
    person.say("diary: first wording")
    entry = person.last
    seal(person, "deleted since")
    person.press("Delete")
    person.say("capsule: a draft then")
    back_up(bot)
    person.edit(person.last, "capsule: a letter now | in 1 day")
    person.press("Yes, delete")
    person.edit(entry, "diary: second wording")
    person.say("/hour 9:00")
    before = items_of(bot, ("HEAD#", "ENTRY#", "PIECE#"))
    timecapsule("restore", "all", on=bot).succeeded()
    assert items_of(bot, ("HEAD#", "ENTRY#", "PIECE#")) == before
    assert items_of(bot, "HEAD")[0]["hour"] == {"S": "09:00"}


def test_someone_who_has_just_asked_to_be_forgotten_stays_forgotten(bot, person):
    other = bot.person()
    for writer in (person, other):
        seal(writer, "words")
    back_up(bot)
    for writer in (person, other):
        writer.say("/forgetme")
        writer.say("forget me")
    assert "2 people who asked to be forgotten" in timecapsule("restore", "all", on=bot).succeeded()
    bot.run()
    timecapsule("restore", "all", "--person", 5, on=bot).failed("Nobody in this backup")
    timecapsule("restore", "all", "--skip", person.id, "--include-deleted", on=bot).succeeded()
    assert {item["pk"]["S"] for item in bot.items()} == {"SYSTEM", f"PERSON#{other.id}"}


def test_colliding_ids_under_another_bot_lose_nothing(bot, telegram):
    def live(words):
        person = bot.person()
        person.attach("photo", words.encode(), f"capsule: {words} letter | in 6 months")
        person.say(f"diary: {words} entry")
        person.say("interview me")
        person.say(f"{words} answer")
        person.say(f"capsule: {words} draft")
        return person

    live("old")
    back_up(bot)
    old_keys = {item["sk"]["S"] for item in items_of(bot, ("HEAD#CAPSULE#", "PIECE#", "ENTRY#"))}
    bot.stack.empty()
    telegram.reset()
    bot.set_up()
    telegram.token = OTHER_TOKEN
    bot.stack.set_secret("bot-token", OTHER_TOKEN)
    bot.restart()
    person = live("new")
    assert old_keys == {item["sk"]["S"] for item in items_of(bot, ("HEAD#CAPSULE#", "PIECE#", "ENTRY#"))}

    assert "3 capsules and 1 diary entry" in timecapsule("restore", "all", on=bot).succeeded()
    assert "0 capsules and 0 diary entries" in timecapsule("restore", "all", on=bot).succeeded()
    found = person.say("/recall entry")
    assert "old entry" in found and "new entry" in found
    person.say("/capsule")
    person.press("1 month")
    telegram.files.expire()
    bot.run("2027-12-25 20:00")
    arrived = person.unread()
    for words in itertools.product(("old", "new"), ("letter", "answer", "draft")):
        assert arrived.text.count(" ".join(words)) == 1
    assert {message.file.data for message in arrived if message.file} == {b"old", b"new"}


def test_a_draft_leaves_the_chat_only_under_the_bot_that_it_was_written_to(bot, person, telegram):
    person.say("capsule: a draft")
    back_up(bot)
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run_until("2026-12-26 13:00")
    assert person.last.deleted

    bot.stack.empty()
    telegram.token = OTHER_TOKEN
    bot.stack.set_secret("bot-token", OTHER_TOKEN)
    bot.restart()
    person = bot.person(user_id=person.id)
    person.say("diary: under the id that the draft had")
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run_until("2026-12-26 14:00")
    assert not person.last.deleted and "draft is open again" in person.say("/capsule")


def test_overdue_capsules_are_asked_about_and_kept_if_declined(bot, person, monkeypatch):
    seal(person, "perhaps sent already", "in 1 day")
    seal(person, "not yet due")
    back_up(bot)
    bot.stack.empty()
    bot.set_clock("2027-01-05 12:00")
    assert "1 overdue capsule" in timecapsule("restore", "all", on=bot, yes=False).failed("no terminal")
    assert not bot.items()

    monkeypatch.setattr("timecapsule_cli.operator.terminal.has_terminal", lambda: True)
    timecapsule("restore", "all", on=bot, yes=False, typed="n\n").succeeded()
    assert "0 overdue capsules" in timecapsule("restore", "all", on=bot, yes=False).succeeded()
    bot.run()
    assert not person.unread() and "not yet due" not in repr(bot.items())
    [opened] = person.say("/opened").buttons
    assert "perhaps sent already" in person.press(opened)

    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run()
    assert "perhaps sent already" in person.unread()


def test_a_restore_cut_short_at_any_write_can_be_run_again(bot, person, telegram):
    person.attach("photo", b"picture", "capsule: exactly once | in 1 day")
    person.say("diary: one entry")
    back_up(bot)
    telegram.files.expire()
    bot.set_clock("2026-12-27 12:00")
    writes = [("s3.PUT", 1), ("dynamodb.BatchWrite", 1), *(("dynamodb.Transact", at) for at in (1, 2, 3))]
    for to, at in writes:
        bot.stack.empty()
        bot.outgoing.fail("crash after", to=to, at=at)
        assert timecapsule("restore", "all", on=bot).code == 137
        bot.run()
        timecapsule("restore", "all", on=bot).succeeded()
        bot.run()
        assert person.unread().text.count("exactly once") == 1
        assert (len(items_of(bot, "ENTRY#")), len(items_of(bot, "PIECE#")), len(bot.objects())) == (1, 1, 1)


def test_a_person_who_writes_during_the_restore_keeps_both(bot, person):
    seal(person, "from the backup")
    back_up(bot)
    bot.stack.empty()
    bot.outgoing.before(lambda: seal(person, "meanwhile"), to="dynamodb.Transact", at=2)
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run("2027-06-25 20:00")
    arrived = person.unread()
    assert "from the backup" in arrived and "meanwhile" in arrived


def test_a_half_sent_letter_goes_on_where_it_stopped(bot, person):
    person.paste("capsule: " + "opening " * 500 + "\n\n" + "closing " * 400 + "| in 1 day")
    bot.outgoing.fail("crash", to="telegram.sendMessage", at=2)
    bot.run("2026-12-26 20:00")
    back_up(bot)
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run()
    arrived = person.unread().text
    assert (arrived.count("opening"), arrived.count("closing")) == (500, 400)


def test_point_in_time_recovery_by_the_manuals_steps(bot, person, telegram):
    seal(person, "lost whole")
    lost_whole = items_of(bot, ("HEAD#CAPSULE#", "PIECE#"))
    seal(person, "lost in part")
    dynamodb = bot.stack.cloud.client("dynamodb")
    dynamodb.update_continuous_backups(
        TableName=bot.stack.table, PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": True}
    )
    dynamodb.restore_table_to_point_in_time(
        SourceTableName=bot.stack.table, TargetTableName="recovered", UseLatestRestorableTime=True
    )
    for item in (*lost_whole, *items_of(bot, "PIECE#")):
        delete_item(bot, item)
    seal(person, "written since")

    timecapsule("backup", "recovered", "--table", "recovered", on=bot).succeeded()
    assert "lost pieces or files of 1 capsule" in timecapsule("restore", "recovered", on=bot).succeeded()
    assert "last-backup" not in bot.stack.stored_secrets()
    bot.run("2027-06-25 20:00")
    arrived = person.unread().text
    assert [arrived.count(words) for words in ("lost whole", "lost in part", "written since")] == [1, 1, 1]


def test_a_piece_from_a_newer_release_is_not_taken_for_a_lost_one(bot, person):
    seal(person, "words")
    back_up(bot)
    put_item(bot, items_of(bot, "PIECE#")[0] | {"format": {"N": "99"}})
    timecapsule("restore", "all", on=bot).succeeded()
    assert [item["format"] for item in items_of(bot, "PIECE#")] == [{"N": "99"}]


def test_after_a_key_is_lost_for_good_the_readable_part_moves_on(bot, person, deploy):
    seal(person, "opened in time", "in 1 day")
    seal(person, "never to open")
    bot.run("2026-12-26 20:00")
    bot.stack.set_secret("seal-private-key", None)
    assert "does not open" in timecapsule("backup", "all", on=bot).failed("all the rest")
    new = deploy()
    assert "no key opens it" in timecapsule("restore", "all", on=new).failed("All the rest")
    assert "problems" not in new.run()
    assert "opened in time" in on_stack(new, person).say("/recall opened")
