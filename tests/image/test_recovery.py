"""A hung board, and a damaged state partition."""

from cabinet import COIN_OPERATED

CRASH = "(sleep 1; echo c >/proc/sysrq-trigger) >/dev/null 2>&1 &"


def test_a_panic_restarts_the_board(virt):
    virt.boot()
    virt.sh(CRASH)
    assert virt.wait_until_off() == "guest-reset"


def test_the_watchdog_restarts_a_hung_board(virt):
    virt.boot("-device i6300esb")
    virt.sleep(20)
    virt.sh(f"echo 0 >/proc/sys/kernel/panic; {CRASH}")
    virt.monitor.receive(lambda message: message.get("event") == "WATCHDOG")


def test_a_damaged_state_partition_is_repaired(virt):
    virt.card.write("sandcade.conf", COIN_OPERATED.encode())
    virt.boot()
    virt.insert_coin()
    virt.cut()
    # The file system's superblock is in there.
    virt.card.damage_state(length=2048)
    virt.boot()
    assert virt.credits() == 1
    virt.insert_coin()


def test_with_a_ruined_state_partition_it_still_plays(virt):
    virt.card.write("sandcade.conf", COIN_OPERATED.encode())
    virt.card.damage_state()
    virt.boot()
    virt.press("5")
    virt.start_game()
