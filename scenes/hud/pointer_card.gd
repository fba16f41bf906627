extends HoverCard
## Names what is under the pointer or, with a fighter selected, shows how it would fare against that.

var _thing := 0
var _rows := {matchup = [], glance = []}
var _matchup := Watch.new("matchup", _take.bind("matchup"))
var _glance := Watch.new("glance", _take.bind("glance"))


## The pointer must rest a moment, so that crossing the town does not flash a card for every roof.
func _ready() -> void:
	$Dwell.timeout.connect(func() -> void: _glance.open({thing = _thing}))


## Either may be 0.
func tell_of(thing: int, selected: int) -> void:
	_rows = {matchup = [], glance = []}
	present([])
	if thing and selected:
		_matchup.open({thing = selected, foe = thing})
	else:
		_matchup.close()
	_glance.close()
	_thing = thing
	if thing and thing != selected:
		$Dwell.start()
	else:
		$Dwell.stop()


func _take(rows: Array, view: String) -> void:
	_rows[view] = rows
	present(_rows.matchup if _rows.matchup else _rows.glance)
