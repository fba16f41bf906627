class_name Ground
extends ColorRect
## Fills the view with the terrain shader, and keeps its data textures and the fog's.

const LAYERS := 3
const FOG_FADE_SECONDS := 0.2

var fog := DataTexture.new()

var _layers := Texture2DArray.new()
var _fog_age := 0.0


func _process(delta: float) -> void:
	_fog_age += delta * maxf(Rules.speed, 1)
	RenderingServer.global_shader_parameter_set(&"map_fog_fade", minf(_fog_age / FOG_FADE_SECONDS, 1))


## Everything is dark until the first frame.
func begin(map_size: int) -> void:
	RenderingServer.global_shader_parameter_set(&"map_size", float(map_size))
	var nothing := PackedByteArray([0, 0, 0, 0])
	present({window = [0, 0, 1, 1, 1], fog = nothing, ground = nothing + nothing + nothing})
	material.set_shader_parameter(&"fog", fog)


func present(frame: Dictionary) -> void:
	if not frame.has("window"):
		return
	var width: int = frame.window[2]
	var height: int = frame.window[3]
	var stride: int = frame.window[4]
	var window := Vector4(frame.window[0], frame.window[1], width * stride, height * stride)
	RenderingServer.global_shader_parameter_set(&"map_window", window)
	fog.fill(width, height, Image.FORMAT_RGBA8, frame.fog)
	_fog_age = 0.0
	if frame.has("ground"):
		_fill_layers(width, height, frame.ground)


func follow(camera: MapCamera) -> void:
	var view := camera.view().grow(2 / camera.zoom)
	position = view.position
	size = view.size
	material.set_shader_parameter(&"canopy", camera.detail() == MapCamera.Detail.DOTS)


func _fill_layers(width: int, height: int, data: PackedByteArray) -> void:
	var images: Array[Image] = []
	var each := width * height * 4
	for layer in LAYERS:
		var bytes := data.slice(layer * each, (layer + 1) * each)
		images.append(Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, bytes))
	if _layers.get_width() == width and _layers.get_height() == height:
		for layer in LAYERS:
			_layers.update_layer(images[layer], layer)
	else:
		_layers = Texture2DArray.new()
		_layers.create_from_images(images)
		material.set_shader_parameter(&"ground", _layers)
