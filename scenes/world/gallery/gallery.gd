extends Control
## Every unit, building, prop, effect and icon, for artists. It asks nothing of the rules.

const SHEET_FOLDERS := {"units": ^"%Units", "props": ^"%Props"}
const BUILDINGS := "res://scenes/buildings/"
const EFFECTS := "res://scenes/world/effects/"
const ICONS := "res://assets/icons/"
const EFFECT_ROOM := Rect2(-110, -130, 220, 190)

@export var card_scene: PackedScene


func _ready() -> void:
	for folder: String in SHEET_FOLDERS:
		for stem in _stems(Sheet.FOLDER + folder, "json"):
			_show_sheet(get_node(SHEET_FOLDERS[folder]), stem, Sheet.named(folder.path_join(stem)))
	for stem in _stems(BUILDINGS, "tscn"):
		_show_building(stem, load(BUILDINGS + stem + ".tscn"))
	for stem in _stems(EFFECTS, "tscn"):
		_card(%Effects, stem).repeat(load(EFFECTS + stem + ".tscn"), EFFECT_ROOM)
	for stem in _stems(ICONS, "webp"):
		var icon := Sprite2D.new()
		icon.texture = load(ICONS + stem + ".webp")
		_card(%Icons, stem).place(icon, icon.get_rect())


func _stems(folder: String, extension: String) -> Array[String]:
	var stems: Array[String] = []
	for file in ResourceLoader.list_directory(folder):
		if file.get_extension() == extension:
			stems.append(file.get_basename())
	return stems


func _card(shelf: Control, title: String) -> GalleryCard:
	var card: GalleryCard = card_scene.instantiate()
	shelf.add_child(card)
	card.get_node(^"%Title").text = title
	return card


## Each action of a unit, turning through its facings, or each picture of a prop.
func _show_sheet(shelf: Control, title: String, sheet: Sheet) -> void:
	if sheet == null:
		_card(shelf, "%s lacks its picture or its mask" % title)
		return
	var card := _card(shelf, title)
	for action: String in sheet.animations:
		var frames := sheet.animation(action)
		for variant: int in 1 if frames.fps else int(frames.count):
			card.place(SheetSprite.new(sheet, action, variant), Rect2(-sheet.anchor, sheet.cell))


## Each level, then as a site, then damaged.
func _show_building(title: String, scene: PackedScene) -> void:
	var sample := scene.instantiate()
	if sample is not BuildingLook:
		_card(%Buildings, title).place(sample, sample.get_node(^"Body").get_rect())
		return
	var states := {}
	for level in range(1, sample.get_node(^"Levels").get_child_count() + 1):
		states["level %d" % level] = {level = level}
	sample.free()
	states.merge({"site": {progress = 0.5}, "damaged": {intact = 0.2}})
	for state: String in states:
		var look: BuildingLook = scene.instantiate()
		look.present(states[state])
		_card(%Buildings, "%s, %s" % [title, state]).place(look, look.body_rect())
