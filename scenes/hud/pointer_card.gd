extends HoverCard
## Names what is under the pointer or, with a fighter selected, shows how it would fare against that.

var _rows := {matchup = [], glance = []}
var _matchup := Watch.new("matchup", _take.bind("matchup"))
var _glance := Watch.new("glance", _take.bind("glance"))


## Either may be 0.
func tell_of(thing: int, selected: int) -> void:
	_rows = {matchup = [], glance = []}
	present([])
	if thing and selected:
		_matchup.open({thing = selected, foe = thing})
	else:
		_matchup.close()
	if thing:
		_glance.open({thing = thing})
	else:
		_glance.close()


func _take(rows: Array, view: String) -> void:
	_rows[view] = rows
	present(_rows.matchup if _rows.matchup else _rows.glance)
