"""Zero Leader's aces and trainees."""
from driver import wait_for
from player import Player, make_save


def pick(game, sort, name, count):
    game.click(sort)
    wait_for(lambda: game.look_for("Chiba") is None, "the regular pilots to be hidden")
    game.click(name)
    game.find(count, "label")


def test_ace_and_two_trainees(launch):
    save = make_save(launch, "zero/guadalcanal-1942", "--length", "medium",
                     "--option", "aces", "--option", "trainees")
    with launch(save) as game:
        Player(game)
        game.click("Empty place: Skilled")
        game.find("Available Pilots: Skilled", "label")
        pick(game, "Trainee", "Chino", "1 of 10 pilots")
        game.find("Room for a second trainee: Skilled")
        pick(game, "Trainee", "Eguchi", "2 of 11 pilots")
        assert game.look_for("Room for a second trainee: *") is None
        game.click("Empty place: Average")
        game.find("Available Pilots: Average", "label")
        pick(game, "Ace", "Sasai", "3 of 11 pilots")
        game.find("Special Option points: 14", "label")
        assert game.quit() == 0
