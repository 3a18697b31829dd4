"""Short runs of the network's long trials."""

from tests.trials import messages, network


def test_real_processes_finish_a_game_through_a_cut_and_two_kills():
    counts = network.run(3)
    assert (counts["cut"], counts["guest"], counts["host"]) == (1, 1, 1) and counts["actions"] > 50


def test_every_reader_takes_some_spoilt_inputs_refuses_others_and_never_fails():
    assert len(messages.fuzz(1500)) == 12
