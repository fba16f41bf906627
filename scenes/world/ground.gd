class_name Ground
extends Node2D
## Fills the view with land, water and fog, and keeps their data textures.

const LAYERS := 3
const FOG_FADE_SECONDS := 0.2
## The side of a patch of water.gdshader, in texels.
const WATER_PATCH := 3.0
## How far from its tile a change of terrain shows, in texels.
const CHANGE_REACH := 2
## In the screen's pixels, so that rounding leaves no bare edge.
const OVERSCAN := 2.0

var fog := DataTexture.new()

var _layers := Texture2DArray.new()
var _fog_age := 0.0

@onready var _painting: LandPainting = $Painting
@onready var _land: ColorRect = $Land
@onready var _water: SpriteRun = $Water
@onready var _materials: Array[ShaderMaterial] = [
	_painting.terrain.material, $Haze/Fog.material, _land.material, _water.material
]


func _ready() -> void:
	_tell_shaders(&"fog", fog)
	_tell_shaders(&"haze", $Haze.get_texture())
	_tell_shaders(&"painting", _painting.get_texture())


func _process(delta: float) -> void:
	_fog_age += delta * maxf(Rules.speed, 1)
	RenderingServer.global_shader_parameter_set(&"map_fog_fade", minf(_fog_age / FOG_FADE_SECONDS, 1))


## Everything is dark until the first frame.
func begin(map_size: int) -> void:
	RenderingServer.global_shader_parameter_set(&"map_size", float(map_size))
	var nothing := PackedByteArray([0, 0, 0, 0])
	present({window = [0, 0, 1, 1, 1], fog = nothing, ground = nothing + nothing + nothing, changed = []})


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
		_water.cover(0, ceili(width / WATER_PATCH) * ceili(height / WATER_PATCH))
		for box: Array in frame.changed:
			var tiles := Rect2(box[0], box[1], box[2] - box[0] + 1, box[3] - box[1] + 1)
			_painting.outdate(Iso.PROJECTION * tiles.grow(CHANGE_REACH * stride))


func follow(camera: MapCamera) -> void:
	var view := camera.view().grow(OVERSCAN / camera.zoom)
	var stretch := get_viewport().get_final_transform().get_scale().x
	var pixels := (get_viewport_rect().grow(OVERSCAN).size * stretch).ceil()
	_painting.follow(view, pixels, camera.zoom * stretch)
	_land.position = view.position
	_land.size = view.size
	_tell_shaders(&"area", view)
	_tell_shaders(&"period", _painting.period())
	_tell_shaders(&"canopy", camera.detail() == MapCamera.Detail.DOTS)


func _tell_shaders(uniform: StringName, value: Variant) -> void:
	for each in _materials:
		each.set_shader_parameter(uniform, value)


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
		_tell_shaders(&"ground", _layers)
