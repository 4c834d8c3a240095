# Reviews a pull request that a person opened. It changes nothing: the outcome is the muster/review check.
name: review
stages:
  - { id: check, kind: verify }
  - id: review
    kind: agent_turn
    role: reviewer
    returns: verdict
    verdict:
      approve: { action: continue }
      changes_requested: { action: stop }
      questions_blocking: { action: stop }
