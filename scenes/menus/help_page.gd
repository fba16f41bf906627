extends Page
## Python writes every chapter from the content, but for the keys.

const KEYS := "keys"

var _chapter := ""


func _ready() -> void:
	super()
	%Chapters.chosen.connect(_turn_to)


func refresh() -> void:
	Watch.once("help", {chapter = _chapter}, _present)


func _turn_to(chapter: String) -> void:
	_chapter = chapter
	refresh()


func _present(view: Dictionary) -> void:
	%Chapters.present(view.chapters, view.chapter)
	%List.present(view.rows)
	%Keys.visible = view.chapter == KEYS
	%Scroll.scroll_vertical = 0
