"""The harness that the other tests here stand on: its input is real, and errors do fail a test."""

import pytest
from PIL import Image

SUBJECT = "res://tests/godot/harness_subject.tscn"


@pytest.mark.parametrize("renderer", ["gl_compatibility", "forward_plus"])
def test_clicks_keys_and_drags_reach_the_controls(drive, renderer):
    played = drive(
        """
        await click(showing("Press me"))
        await click(named("Box"))
        await type("Gold 왕!")
        await press(KEY_BACKSPACE)
        await drag(named("Slider"), Vector2(900, 280))
        await screenshot("after")
        note("state", [named("Toggle").button_pressed, named("Box").text, named("Slider").value])
        note("pointer", get_viewport().get_mouse_position() == Vector2(900, 280))
        note("renderer", RenderingServer.get_current_rendering_method())
        """,
        scene=SUBJECT,
        renderer=renderer,
    )
    assert played.notes == {"state": [True, "Gold 왕", 100], "pointer": True, "renderer": renderer}
    with Image.open(played.folder / "after.png") as picture:
        assert picture.size == (1280, 720)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("named('Nothing').queue_free()", "SCRIPT ERROR"),
        ("await until(func() -> bool: return false, 'a miracle', 0.01)", "Gave up waiting for a miracle"),
        (
            "var shader := Shader.new()\nshader.code = 'shader_type canvas_item; oops'\nshader.get_rid()",
            "SHADER ERROR",
        ),
    ],
)
def test_an_error_fails_the_test(drive, body, complaint):
    with pytest.raises(pytest.fail.Exception, match=complaint):
        drive(body, scene=None)
