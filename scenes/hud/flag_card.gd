extends PanelContainer
## Chooses a flag's sum, while showing how each hero would answer it.

## The view `flag_offer`, or nothing once the card has closed.
signal offer_changed(offer: Dictionary)

## The list of answers scrolls beyond this height.
@export var tallest_answers := 195.0

var _aim := {}
var _offer := Watch.new("flag_offer", _present)


func _ready() -> void:
	%Close.pressed.connect(close)
	%Post.pressed.connect(post)
	%Less.pressed.connect(func() -> void: %Reward.value -= %Reward.step)
	%More.pressed.connect(func() -> void: %Reward.value += %Reward.step)
	%Reward.value_changed.connect(func(reward: float) -> void: _offer.open(_with_reward(reward)))
	%List.action_chosen.connect(func(action: Dictionary) -> void: %Reward.value = action.price)
	%List.minimum_size_changed.connect(_fit_answers)


## Python suggests the first sum.
func open(aim: Dictionary) -> void:
	_aim = {tool = aim.tool, at = aim.at, thing = aim.thing}
	Watch.once("flag_offer", _aim, _begin)


func close() -> void:
	_offer.close()
	hide()
	offer_changed.emit({})


func post() -> void:
	Watch.once("flag_offer", _with_reward(%Reward.value), _send)


func _send(offer: Dictionary) -> void:
	if visible:
		Rules.command(offer.post.command)
		if offer.post.refusal == null:
			close()


func _begin(offer: Dictionary) -> void:
	_present(offer)
	%Reward.set_value_no_signal(offer.post.price)
	_offer.open(_with_reward(offer.post.price))
	show()


func _with_reward(reward: float) -> Dictionary:
	return _aim.merged({reward = roundi(reward)})


func _present(offer: Dictionary) -> void:
	%Icon.texture = Widgets.icon(offer.ghost)
	%Title.text = offer.title
	%Subtitle.text = offer.subtitle
	%Reward.set_block_signals(true)
	%Reward.max_value = offer.most
	%Reward.min_value = offer.step
	%Reward.step = offer.step
	%Reward.set_block_signals(false)
	%Post.text = offer.post.label
	%Post.disabled = offer.post.refusal != null
	Widgets.write(%Refusal, offer.post.refusal)
	%List.present(offer.rows)
	offer_changed.emit(offer)


func _fit_answers() -> void:
	%Answers.custom_minimum_size.y = minf(%List.get_combined_minimum_size().y, tallest_answers)
