# Given items, each to its own pull request. A failed dependency holds its dependents.
name: wave
stages:
  - { id: seed, kind: board_seed }
  - id: items
    kind: parallel_group
    skip_if_board_status: [done]
    on_dependency_failure: hold
    body:
      - id: worker_attempt_loop
        kind: loop
        max_iterations: 2
        iteration_var: attempt
        body:
          - { id: work, kind: agent_turn, role: worker, returns: report }
          - { id: check, kind: verify }
          - id: review
            kind: agent_turn
            role: reviewer
            returns: verdict
            verdict:
              approve: { action: break }
              changes_requested: { action: retry, board_status: todo }
              questions_blocking: { action: stop }
      - { id: open, kind: pull_request }
