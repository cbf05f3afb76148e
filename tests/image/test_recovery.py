"""A hung board, and a damaged state partition."""

from cabinet import BUTTON_A, COIN, COIN_OPERATED, TEST
from channel import wait_for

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


def test_with_a_ruined_state_partition_it_plays_and_the_menu_makes_it_anew(virt, evidence):
    virt.card.write("sandcade.conf", COIN_OPERATED.encode())
    virt.card.damage_state()
    virt.boot()
    assert "cannot save" in virt.status()
    virt.shot().save(evidence / "attract.png")
    virt.press(COIN, COIN)
    virt.start_game()

    virt.press(TEST)
    virt.wait_for_screen("operator")
    virt.press("down", BUTTON_A, "up", "up", BUTTON_A)  # Tests, System
    virt.shot().save(evidence / "system.png")
    virt.press("down", "down", BUTTON_A)  # past the problems with saving and sound
    virt.press("down", BUTTON_A)  # Yes, erase it
    wait_for(lambda: virt.credits() == 2, "both coins to be saved")
    virt.boot()
    assert virt.credits() == 2
