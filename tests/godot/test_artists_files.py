"""What an artist meets in the editor: files that Godot would not rewrite, and the game's own fonts."""

import re
from pathlib import Path

import pytest

from crownmarch.cli.setup import project

PROJECT = Path(__file__).parents[2]


def nodes(path):
    """Outside the editor, Godot numbers the resources of a scene afresh."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r'Resource\(".*?"\)', "Resource", text[text.index("[node") :])


def test_the_settings_are_as_the_editor_writes_them(drive, tmp_path):
    saved = tmp_path / "project.godot"
    drive("ProjectSettings.save_custom(given.to)", scene=None, renderer=None, given={"to": str(saved)})
    assert saved.read_text(encoding="utf-8") == (PROJECT / "project.godot").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["blacksmith", "sites/site_4"])
def test_saving_a_generated_scene_changes_none_of_its_nodes(drive, tmp_path, name):
    scene, saved = f"scenes/buildings/{name}.tscn", tmp_path / "saved.tscn"
    steps = """
        var packed := PackedScene.new()
        var opened: Node = load(given.from).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
        packed.pack(opened)
        opened.free()
        ResourceSaver.save(packed, given.to)
    """
    drive(steps, scene=None, renderer=None, given={"from": f"res://{scene}", "to": str(saved)})
    assert nodes(saved) == nodes(PROJECT / scene)


def test_a_face_finds_its_font_by_itself_and_does_without_a_missing_one(drive):
    steps = """
        var face: FontVariation = load("res://assets/ui/faces/heading.tres")
        note("tool", face.get_script().is_tool())
        note("found", face.base_font.resource_path)
        face.file = "res://assets/fonts/missing.ttf"
        note("missing", face.base_font.get_class())
    """
    assert drive(steps, scene=None, renderer=None).notes == {
        "tool": True,
        "found": "res://assets/fonts/heading.ttf",
        "missing": "SystemFont",
    }


def test_a_scene_is_imported_again_when_it_gains_a_uid_and_not_when_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "PROJECT", tmp_path)
    scene = tmp_path / "scenes/card.tscn"
    scene.parent.mkdir()

    def digest_with(text):
        scene.write_text(text, encoding="utf-8")
        return project._digest(settings=False)

    named = '[gd_scene format=3 uid="uid://b"]\n'
    assert digest_with("[gd_scene format=3]\n") != digest_with(named) == digest_with(f"{named}[node]")
