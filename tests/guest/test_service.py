"""The unit: its sandbox, its restarts, and what the operator can ask of it."""

import pytest

from cabinet import BUTTON_A, STILL_GAME, TEST
from channel import wait_for


def test_runs_unprivileged_in_a_tight_sandbox(cabinet):
    status = cabinet.sh(f"cat /proc/{cabinet.unit('MainPID')}/status")
    assert f"Uid:\t{cabinet.sh('id -u sandcade')}\t" in status
    assert "CapEff:\t0000000000000000" in status
    print(cabinet.sh("systemd-analyze security --threshold=15 sandcade").splitlines()[-1])
    assert cabinet.sh("systemd-analyze verify --man=no sandcade.service 2>&1") == ""


@pytest.mark.parametrize("signal, cause", [("KILL", "signal"), ("STOP", "watchdog")])
def test_comes_back_by_itself(cabinet, signal, cause):
    victim = cabinet.unit("InvocationID")
    cabinet.sh(f"kill -{signal} {cabinet.unit('MainPID')}")
    wait_for(lambda: cabinet.unit("InvocationID") != victim, "a restart")
    cabinet.wait_until_playable()

    obituary = cabinet.sh(f"journalctl --sync; journalctl INVOCATION_ID={victim}")
    assert f"result '{cause}'" in obituary
    assert cabinet.unit("ActiveState", "getty@tty1") == "inactive"


@pytest.mark.slow
def test_never_gives_up_restarting(cabinet):
    cabinet.sh("""
        for crash in $(seq 12); do
            until pkill -KILL -x sandcade; do sleep 0.05; done
            sleep 0.5
        done""")
    cabinet.wait_until_playable()
    assert int(cabinet.unit("NRestarts")) >= 10


def test_reload_takes_the_config_and_keeps_the_game(cabinet):
    cabinet.start_afresh(STILL_GAME)
    cabinet.insert_coin()
    cabinet.start_game()
    process = cabinet.unit("MainPID")

    cabinet.configure(STILL_GAME + "audio = { volume = 0; };")
    wait_for(lambda: not any(cabinet.listen(1)), "silence")
    cabinet.configure(STILL_GAME)
    wait_for(lambda: any(cabinet.listen(0.2)), "sound")

    assert cabinet.screen() == "play"
    assert cabinet.unit("MainPID") == process


def test_stopping_is_clean_and_restarting_shows_no_login(cabinet):
    last_login = cabinet.unit("InactiveExitTimestampMonotonic", "getty@tty1")
    cabinet.sh("systemctl restart sandcade")
    cabinet.wait_until_playable()
    assert cabinet.unit("InactiveExitTimestampMonotonic", "getty@tty1") == last_login

    cabinet.sh("systemctl stop sandcade")
    cabinet.wait_for_state("active", "getty@tty1")
    assert cabinet.unit("Result") == "success"
    assert cabinet.audits()["unclean-shutdowns"] == 0


def test_a_start_that_overtakes_the_login_leaves_no_shell_under_the_game(cabinet):
    late = "/run/systemd/system/sandcade-login.service.d/late.conf"
    cabinet.put(late, "[Service]\nExecStart=\nExecStart=sleep 2\n"
                      "ExecStart=systemctl --no-block --job-mode=fail start getty@tty1\n")
    cabinet.sh("systemctl daemon-reload")
    last_login = cabinet.unit("InactiveExitTimestampMonotonic", "getty@tty1")
    cabinet.start_afresh()
    cabinet.sh(f"rm {late}; systemctl daemon-reload")
    assert cabinet.unit("InactiveExitTimestampMonotonic", "getty@tty1") != last_login
    assert cabinet.unit("ActiveState", "getty@tty1") == "inactive"
    assert cabinet.sh("ps -t tty1 -o comm=") == "sandcade"


@pytest.mark.parametrize("row, ending", [((), "guest-reset"), (("down",), "guest-shutdown")],
                         ids=["reboot", "power_off"])
def test_the_operator_menu_can(cabinet, row, ending):
    cabinet.press(TEST)
    cabinet.wait_for_screen("operator")
    cabinet.wait_ticks(60)
    # Power is the last row but one, and its question starts on No.
    cabinet.press("up", "up", BUTTON_A, *row, BUTTON_A, "down", BUTTON_A)
    assert cabinet.wait_until_off() == ending

    cabinet.boot()
    cabinet.wait_until_playable()
    assert cabinet.audits()["unclean-shutdowns"] == 0


@pytest.mark.slow
@pytest.mark.spoils_guest
def test_a_machine_that_boots_into_a_front_end_is_left_alone(cabinet, package):
    # RetroPie's autostart is a file of this name, which runs at the automatic login on tty1.
    cabinet.put("/etc/profile.d/10-retropie.sh",
                '[ "$(tty)" != /dev/tty1 ] || bash "/opt/retropie/configs/all/autostart.sh"\n')
    cabinet.put("/opt/retropie/configs/all/autostart.sh", "exec sleep infinity\n")
    cabinet.sh("systemctl stop sandcade")
    assert "sandcade-add-to-ports" in cabinet.apt(f"reinstall /var/tmp/{package.name}")
    cabinet.sh("sync")
    cabinet.boot()
    wait_for(lambda: cabinet.succeeds("pgrep -t tty1 -x sleep"), "the front end")
    assert cabinet.unit("ActiveState") == "inactive"

    cabinet.sh("touch /etc/sandcade/take-screen; systemctl start sandcade")
    cabinet.wait_until_playable()


def test_the_metrics_timer_is_off_until_it_is_wanted(cabinet):
    folder = "/var/lib/prometheus/node-exporter"
    assert cabinet.unit("UnitFileState", "sandcade-metrics.timer") == "disabled"
    cabinet.sh(f"mkdir -p {folder}; systemctl start sandcade-metrics.timer")
    metrics = wait_for(lambda: cabinet.sh(f"runuser -u nobody cat {folder}/sandcade.prom",
                                          check=False), "the metrics")
    cabinet.sh("systemctl stop sandcade-metrics.timer; rm -r /var/lib/prometheus")
    assert 'sandcade_problem{kind="stopped"} 0' in metrics
    assert 'sandcade_problem{kind="saving"} 0' in metrics
