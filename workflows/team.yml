# From a goal to a pull request for each item, with a stand-up after each pass and a final review of everything.
name: team
stages:
  - { id: design, kind: agent_turn, role: designer, returns: plan, save_as: plan }
  - { id: seed, kind: board_seed }
  - id: pass_loop
    kind: loop
    max_iterations: 3
    iteration_var: pass
    body:
      - id: items
        kind: parallel_group
        skip_if_board_status: [done, blocked]
        on_dependency_failure: release
        save_as: results
        body: &item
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
      - id: standup
        kind: agent_turn
        role: coordinator
        returns: standup
        verdict:
          all_done: { action: break }
          more_work: { action: retry }
  # One round, so that a failed check can skip the review.
  - id: final_loop
    kind: loop
    max_iterations: 1
    body:
      - id: final_check
        kind: verify
        verdict:
          fail: { action: break, add_item: true }
      - id: final_review
        kind: agent_turn
        role: reviewer
        returns: verdict
        verdict:
          approve: { action: break }
          changes_requested: { action: break, add_item: true }
          questions_blocking: { action: stop }
  - id: fix
    kind: parallel_group
    skip_if_board_status: [done, blocked]
    body: *item
