extends Node
## Loads small things in the background, a few at a time, so that a busy frame finds them in the cache.

const AT_A_TIME := 4

@export_dir var folders: Array[String]

var _paths: Array[String] = []
var _loading: Array[String] = []
var _held: Array[Resource] = []


func _ready() -> void:
	if DisplayServer.get_name() == "headless":
		return
	for folder in folders:
		_paths.append_array(Array(ResourceLoader.list_directory(folder)).map(folder.path_join))


func _process(_delta: float) -> void:
	if _loading.any(_is_in_progress):
		return
	_collect()
	while _paths and _loading.size() < AT_A_TIME:
		_loading.append(_paths.pop_back())
		ResourceLoader.load_threaded_request(_loading[-1])
	set_process(not _loading.is_empty())


func _exit_tree() -> void:
	_collect()


func _is_in_progress(path: String) -> bool:
	return ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS


func _collect() -> void:
	_held.append_array(_loading.map(ResourceLoader.load_threaded_get))
	_loading.clear()
