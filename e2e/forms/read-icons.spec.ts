import { expect, test } from './fixture';

test.use({ kind: 'reactive' });

test('a cell that holds only an icon gives its name', async ({ form }) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<table toolname="list" tooldescription="The jobs.">
      <tr><th>Job</th><th>Status</th><th>Note</th><th>Edit</th></tr>
      <tr>
        <td><i role="img" name="gear"></i> Backup</td>
        <td><i role="img" name="alert"></i><i role="img" name="tick" hidden></i></td>
        <td><i role="img" name="pen" aria-label="Has a note"></i></td>
        <td><button><i role="img" name="pen"></i></button></td>
      </tr>
    </table>`,
  }));
  expect((await form.call({}, 'list')).rows).toEqual([
    { cells: { Job: 'Backup', Status: '[icon: alert]', Note: 'Has a note', Edit: '' } },
  ]);
});
