"""Zero Leader's aces and trainees."""
from player import Player, make_save


def test_ace_and_two_trainees(launch):
    save = make_save(launch, "zero/guadalcanal-1942", "--length", "medium",
                     "--option", "aces", "--option", "trainees")
    with launch(save) as game:
        Player(game)
        game.click("Empty place: Average")
        game.click("Ace")
        game.click("Sasai")
        game.click("Empty place: Newbie")
        game.click("Trainee")
        game.click("Chino")
        game.find("Room for a second trainee: Newbie")
        game.click("Eguchi")
        game.find("3 of 11 pilots", "label")
        assert game.look_for("Room for a second trainee: *") is None
        assert game.quit() == 0
