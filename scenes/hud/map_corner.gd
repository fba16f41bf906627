extends VBoxContainer
## The hosts, the minimap with the button that flips between the planes, and the supply panel.

var _world: WorldView
var _hosts := Watch.new("hosts", _present_hosts)
var _supply := Watch.new("supply", _present_supply)


func attach(world: WorldView) -> void:
	_world = world
	%Minimap.world_view = world
	%Flip.pressed.connect(world.flip_plane)
	world.plane_changed.connect(_show_plane)
	Rules.game_started.connect(_on_game_started)


func show_supply_of(thing: int) -> void:
	_supply.open({thing = thing})


func _on_game_started(map: Dictionary) -> void:
	%Flip.visible = map.planes > 1
	_hosts.open()
	_show_plane()


func _show_plane() -> void:
	%Flip.set_pressed_no_signal(_world.plane == WorldView.GLOAM)


func _present_hosts(rows: Array) -> void:
	%Hosts.visible = not rows.is_empty()
	%HostList.present(rows)


func _present_supply(rows: Array) -> void:
	%Supply.visible = not rows.is_empty()
	%List.present(rows)
